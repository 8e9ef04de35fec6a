// For the mandalas, whose table holds the width of a square grid and then the period of each cell, row by row.

// The period of the cells that never return.
const ENDLESS = 20001.0;

fn grid_width() -> f32 {
    return table_number(0);
}

// A random cell's column, row and period.
fn random_cell() -> vec3f {
    let cell = floor(grid_width() * vec2f(random(), random()));
    return vec3f(cell, table_number(1 + i32(cell.y * grid_width() + cell.x)));
}

// A period's colour in whole bytes, or black if the period is endless.
fn period_rgb(period: f32, rgb: vec3f) -> vec3f {
    return select(floor(255.0 * rgb + 0.5) / 255.0, vec3f(0.0), period >= ENDLESS);
}

// A bright colour whose hue repeats at each whole number.
fn bright_rgb(hue: f32) -> vec3f {
    return 0.15 + 0.85 * saturate(abs(6.0 * fract(hue + vec3f(0.0, 2.0, 1.0) / 3.0) - 3.0) - 1.0);
}
