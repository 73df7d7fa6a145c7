//! An `.xg` file whose records are changed before they are packed, since a change afterwards only spoils the packing.
#![no_main]

use std::sync::LazyLock;

use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib};

const FILE: &[u8] = include_bytes!("../../core/tests/inputs/match.xg");
const RECORD: usize = 2560;
/// The header and the thumbnail.
const BEGINNING: usize = 8232 + FILE[20] as usize;
static RECORDS: LazyLock<Vec<u8>> = LazyLock::new(|| decompress_to_vec_zlib(&FILE[BEGINNING..]).unwrap());

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<(u8, u8, u8)>)| {
    let (count, patches) = (usize::from(input.0 % 32) + 1, input.1);
    let mut records = RECORDS[..count * RECORD].to_vec();
    for (record, at, byte) in patches {
        records[usize::from(record) % count * RECORD + usize::from(at)] = byte;
    }
    let file = [&FILE[..BEGINNING], &compress_to_vec_zlib(&records, 0)].concat();
    if let Ok(record) = nard::Record::read(&file, None) {
        assert_eq!(
            record.to_mat().unwrap().parse::<nard::Record>().unwrap().games().len(),
            record.games().len()
        );
    }
});
