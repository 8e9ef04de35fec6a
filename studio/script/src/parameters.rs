//! Turns the rows of the table of parameters into a script's values, and back.

use flamewright_flame::parameter::{HasParameters, Kind, Parameter};
use rhai::{Array, Dynamic};

use crate::Fallible;

/// A finite number. Scripts may write a whole number wherever a real one is meant.
pub fn number(value: &Dynamic) -> Fallible<f64> {
    let number = value
        .as_float()
        .or_else(|_| value.as_int().map(|whole| whole as f64));
    let number = number.ok().filter(|number| number.is_finite());
    Ok(number.ok_or_else(|| format!("{value:?} is not a finite number"))?)
}

pub fn list(value: &Dynamic) -> Fallible<Array> {
    Ok(value
        .clone()
        .into_array()
        .map_err(|_| format!("{value:?} is not an array"))?)
}

pub fn numbers(value: &Dynamic) -> Fallible<Vec<f64>> {
    list(value)?.iter().map(number).collect()
}

pub fn names<T: HasParameters>() -> Vec<&'static str> {
    T::parameters().map(|parameter| parameter.name).collect()
}

/// Returns `None` if the owner has no parameter of this name.
pub fn get<T: HasParameters>(owner: &T, name: &str) -> Option<Dynamic> {
    let parameter = T::parameter(name)?;
    let mut values = parameter.values(owner).map(|number| match parameter.kind {
        Kind::Real | Kind::Radians => Dynamic::from_float(number),
        Kind::Whole | Kind::Index => Dynamic::from_int(number as i64),
        Kind::Switch => Dynamic::from_bool(number != 0.0),
        Kind::Choice(words) => words[number as usize].into(),
    });
    if parameter.count == 1 {
        values.next()
    } else {
        Some(Dynamic::from_array(values.collect()))
    }
}

/// Returns whether the owner has a parameter of this name.
pub fn set<T: HasParameters>(owner: &mut T, name: &str, value: &Dynamic) -> Fallible<bool> {
    let Some(parameter) = T::parameter(name) else {
        return Ok(false);
    };
    let values = if parameter.count == 1 {
        vec![value.clone()]
    } else {
        list(value).unwrap_or_default()
    };
    if values.len() != parameter.count {
        return Err(format!("{name} is an array of {} numbers", parameter.count).into());
    }
    let numbers = values.iter().map(|value| checked(parameter, owner, value));
    for (index, number) in numbers
        .collect::<Fallible<Vec<_>>>()?
        .into_iter()
        .enumerate()
    {
        parameter.set(owner, index, number);
    }
    Ok(true)
}

/// One of the parameter's numbers, if it is of the parameter's kind and within its range.
fn checked<T>(parameter: &Parameter<T>, owner: &T, value: &Dynamic) -> Fallible<f64> {
    let refusal = |demand: String| {
        format!(
            "{} cannot be {value:?}; it must be {demand}",
            parameter.name
        )
    };
    let (mut least, mut most) = parameter.range(owner).into_inner();
    let number = match parameter.kind {
        Kind::Choice(words) => {
            let index = words
                .iter()
                .position(|word| word.eq_ignore_ascii_case(&value.to_string()));
            return Ok(
                index.ok_or_else(|| refusal(format!("one of {}", words.join(", "))))? as f64,
            );
        }
        Kind::Switch => {
            return Ok(value
                .as_bool()
                .map_err(|_| refusal("true or false".into()))?
                .into());
        }
        _ => number(value).map_err(|_| refusal("a finite number".into()))?,
    };
    if parameter.kind == Kind::Whole {
        (least, most) = (least.max(0.0), most.min(u32::MAX.into()));
    }
    match (least, most) {
        _ if (least..=most).contains(&number) => Ok(number),
        (f64::MIN_POSITIVE, f64::INFINITY) => Err(refusal("above 0".into()).into()),
        (_, f64::INFINITY) => Err(refusal(format!("at least {least}")).into()),
        _ => Err(refusal(format!("from {least} to {most}")).into()),
    }
}
