// The routines' tables. A pass that uses this binds `numbers`, and has `tables_at` among its arguments `k`.

fn table_word(index: u32) -> u32 {
    let word = k.tables_at + index;
    return numbers[word / 4][word % 4];
}
