//! Random numbers, which follow from the run's seed.

use std::rc::Rc;

use flamewright_editor::explore::FlameRng;
use rhai::{Array, Dynamic, Engine};

use crate::Fallible;
use crate::handle::World;
use crate::parameters::number;

pub fn register(engine: &mut Engine, world: &Rc<World>) {
    let shared = world.clone();
    engine.register_fn("seed", move |seed: i64| {
        *shared.rng.borrow_mut() = FlameRng::new(seed as u64, 0)
    });
    let shared = world.clone();
    engine.register_fn("random", move || shared.rng.borrow_mut().unit());
    let shared = world.clone();
    engine.register_fn("random", move |low: Dynamic, high: Dynamic| {
        let (low, high) = (number(&low)?, number(&high)?);
        Fallible::Ok(low + (high - low) * shared.rng.borrow_mut().unit())
    });
    let shared = world.clone();
    engine.register_fn("random_int", move |low: i64, high: i64| {
        let span = high
            .checked_sub(low)
            .and_then(|span| i32::try_from(span).ok())
            .filter(|&span| span >= 0);
        let span =
            span.ok_or("random_int takes the lower number first, and the two less than 2³¹ apart")?;
        Fallible::Ok(low + shared.rng.borrow_mut().index(span as usize + 1) as i64)
    });
    let shared = world.clone();
    engine.register_fn("chance", move |probability: Dynamic| {
        Fallible::Ok(shared.rng.borrow_mut().chance(number(&probability)?))
    });
    let shared = world.clone();
    engine.register_fn("pick", move |choices: Array| {
        let index = shared.rng.borrow_mut().index(choices.len().max(1));
        Fallible::Ok(
            choices
                .into_iter()
                .nth(index)
                .ok_or("there is nothing to pick from")?,
        )
    });
}
