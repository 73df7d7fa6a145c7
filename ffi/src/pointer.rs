//! Every use of a caller's pointer. `name` is the argument's name in the header, for error messages.

use std::{ffi::c_char, fmt::Display, mem::MaybeUninit, ops::Range, slice};

use nard::{MAX_TEXT_BYTES, Reason};

use crate::status::{Failure, Fallible, NARD_MALFORMED, NARD_SHORT_BUFFER};

#[cold]
fn null(name: &str) -> Failure {
    Failure::bad_argument(format!("{name} is NULL"))
}

#[inline]
pub(crate) unsafe fn read<'a, T>(pointer: *const T, name: &str) -> Fallible<&'a T> {
    pointer.as_ref().ok_or_else(|| null(name))
}

#[inline]
pub(crate) unsafe fn read_mut<'a, T>(pointer: *mut T, name: &str) -> Fallible<&'a mut T> {
    pointer.as_mut().ok_or_else(|| null(name))
}

pub(crate) unsafe fn optional<'a, T>(pointer: *const T) -> Option<&'a T> {
    pointer.as_ref()
}

/// A struct of options. It begins with its size, so that a release can add fields at its end.
///
/// # Safety
/// Every field takes any bytes, and the struct has no padding. Zero in an added field must mean "as before".
pub(crate) unsafe trait Options {
    /// Its size in the release that brought it, which the oldest programs still pass. This never changes.
    const FIRST_SIZE: usize;
}

/// Reads options from any release's header. The fields that an older program lacks are zero, and a newer program
/// may set no field that is unknown here.
pub(crate) unsafe fn options<T: Options>(pointer: *const T, name: &str) -> Fallible<T> {
    let (size, known) = (*read(pointer.cast::<u32>(), name)? as usize, size_of::<T>());
    if !(T::FIRST_SIZE..=4 * known).contains(&size) {
        return Err(Failure::bad_argument(format!(
            "{name}.size is {size}: set it to the struct's size, {known}"
        )));
    }
    let (shared, newer) = slice::from_raw_parts(pointer.cast::<u8>(), size).split_at(size.min(known));
    if newer.iter().any(|&byte| byte != 0) {
        return Err(
            nard::Error::new(Reason::Unsupported, format!("{name} sets a field of a newer release")).into()
        );
    }
    let mut options = MaybeUninit::<T>::zeroed();
    options.as_mut_ptr().cast::<u8>().copy_from_nonoverlapping(shared.as_ptr(), shared.len());
    Ok(options.assume_init())
}

pub(crate) unsafe fn bytes<'a>(
    data: *const u8,
    length: usize,
    limit: usize,
    name: &str,
) -> Fallible<&'a [u8]> {
    match length {
        0 => Ok(&[]),
        _ if length > limit => Err(too_long(name, limit)),
        _ if data.is_null() => Err(null(name)),
        _ => Ok(slice::from_raw_parts(data, length)),
    }
}

/// Text that comes with its length.
pub(crate) unsafe fn long_text<'a>(
    text: *const c_char,
    length: usize,
    limit: usize,
    name: &str,
) -> Fallible<&'a str> {
    str::from_utf8(bytes(text.cast(), length, limit, name)?).map_err(|error| {
        Failure::bad_argument(format!("{name} is not UTF-8, from byte {}", error.valid_up_to()))
    })
}

/// Text that ends with a NUL. The search for the NUL stops at the limit on a text's length.
pub(crate) unsafe fn short_text<'a>(text: *const c_char, name: &str) -> Fallible<&'a str> {
    read(text, name)?;
    let length = (0..=MAX_TEXT_BYTES).take_while(|&index| *text.add(index) != 0).count();
    long_text(text, length, MAX_TEXT_BYTES, name)
}

pub(crate) unsafe fn optional_text<'a>(text: *const c_char, name: &str) -> Fallible<Option<&'a str>> {
    if text.is_null() { Ok(None) } else { short_text(text, name).map(Some) }
}

fn too_long(name: &str, limit: usize) -> Failure {
    Failure::new(NARD_MALFORMED, Reason::TooLong, format!("{name} is longer than the limit of {limit} bytes"))
}

/// Text for a field of a struct: cut between characters if need be, and padded with NULs.
pub(crate) fn inline_text<const N: usize>(text: &str) -> [c_char; N] {
    let kept = &text.as_bytes()[..text.floor_char_boundary(N - 1)];
    std::array::from_fn(|index| kept.get(index).map_or(0, |&byte| byte as c_char))
}

/// Writes an optional result, unless the caller passed NULL for it.
#[inline]
pub(crate) unsafe fn report<T>(pointer: *mut T, value: impl Into<T>) -> Fallible {
    if !pointer.is_null() {
        pointer.write(value.into());
    }
    Ok(())
}

pub(crate) unsafe fn free<T>(handle: *mut T) {
    if !handle.is_null() {
        drop(Box::from_raw(handle));
    }
}

/// The place for a result, checked before the work is done.
pub(crate) struct Out<T>(*mut T);

impl<T> Out<T> {
    #[inline]
    pub fn new(pointer: *mut T, name: &str) -> Fallible<Self> {
        if pointer.is_null() { Err(null(name)) } else { Ok(Self(pointer)) }
    }

    #[inline]
    pub unsafe fn put(self, value: impl Into<T>) -> Fallible {
        self.0.write(value.into());
        Ok(())
    }
}

impl<T> Out<*mut T> {
    /// Gives the caller a new handle.
    pub unsafe fn give(self, value: T) -> Fallible {
        self.put(Box::into_raw(Box::new(value)))
    }
}

/// The caller's buffer, which counts what is pushed whether or not it fits.
pub(crate) struct Buffer<T> {
    start: *mut T,
    capacity: usize,
    count: usize,
    needed: *mut usize,
}

impl<T> Buffer<T> {
    #[inline]
    pub fn new(start: *mut T, capacity: usize, needed: *mut usize) -> Fallible<Self> {
        if start.is_null() && capacity > 0 {
            return Err(Failure::bad_argument("the buffer is NULL, but its capacity is not 0".to_owned()));
        }
        Ok(Self { start, capacity, count: 0, needed })
    }

    /// The first place, and the one after the last.
    #[inline]
    pub fn places(&self) -> Range<*mut T> {
        // No buffer is larger than this, and a capacity such as SIZE_MAX must not wrap around.
        self.start..self.start.wrapping_add(self.capacity.min(isize::MAX as usize / size_of::<T>()))
    }

    #[inline(always)]
    pub unsafe fn push(&mut self, item: T) {
        if self.count < self.capacity {
            self.start.add(self.count).write(item);
        }
        self.count += 1;
    }

    #[inline]
    pub unsafe fn finish(self) -> Fallible {
        self.require(self.count)
    }

    /// Tells the caller that `count` items are needed, and fails unless they fit.
    #[inline]
    pub unsafe fn require(&self, count: usize) -> Fallible {
        report(self.needed, count)?;
        if count <= self.capacity { Ok(()) } else { Err(short(self.capacity, count)) }
    }

    pub unsafe fn fill(mut self, items: impl IntoIterator<Item: Into<T>>) -> Fallible {
        items.into_iter().for_each(|item| self.push(item.into()));
        self.finish()
    }
}

#[cold]
fn short(capacity: usize, count: usize) -> Failure {
    let message = format!("the buffer has room for {capacity}, but {count} are needed");
    Failure::new(NARD_SHORT_BUFFER, Reason::BadArgument, message)
}

impl Buffer<c_char> {
    pub unsafe fn write(self, text: impl Display) -> Fallible {
        self.fill(text.to_string().bytes().chain([0]).map(|byte| byte as c_char))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Options that have gained a field since their first release.
    #[repr(C)]
    struct Grown {
        size: u32,
        first: u32,
        added: u64,
    }

    unsafe impl Options for Grown {
        const FIRST_SIZE: usize = 8;
    }

    #[test]
    fn a_program_from_before_a_field_was_added_gets_zero_for_it() {
        let read_with_size = |size| {
            let memory = Grown { size, first: 7, added: 9 };
            unsafe { options(&memory, "options") }.ok().map(|grown| (grown.first, grown.added))
        };
        assert_eq!([0, 4, 8, 16].map(read_with_size), [None, None, Some((7, 0)), Some((7, 9))]);
    }
}
