//! The class `Nard`, whose enums are made from the Rust ones so that they cannot drift apart.

use std::marker::PhantomData;

use godot::{
    meta::{conv::ByValue, shape::GodotShape},
    prelude::*,
    register::{
        private::constant::{ConstantKind, ExportConstant, IntegerConstant},
        property::SimpleVar,
    },
};
use nard::{Contact, Ending, Error, ErrorKind, Phase, Reason, Result, Side};

use crate::class::logged;

/// The enums and constants of Long Nardy, backgammon and their relatives.
///
/// Start with `NardGame`, and show one with the `NardBoard` node. Each side numbers the points along its own path,
/// from 24 down to 1. Dice are a `Vector2i`. A call that can be refused returns a `NardResult`.
#[derive(GodotClass)]
#[class(no_init, tool, base = RefCounted)]
pub struct Nard;

#[godot_api]
impl Nard {
    /// The point number that stands for the bar.
    #[constant]
    const BAR: u8 = nard::BAR;
    /// The point number that stands for borne off.
    #[constant]
    const OFF: u8 = nard::OFF;
    /// The number of men that each side starts with.
    #[constant]
    const MEN: u8 = nard::MEN;

    /// The release of the library, such as `0.2.0`.
    #[func]
    fn version() -> String {
        nard::VERSION.to_owned()
    }

    /// The other side.
    #[func]
    fn opponent(side: Code<Side>) -> Code<Side> {
        logged(side.get().map(|side| Some(side.opponent()))).into()
    }
}

/// A Rust enum that GDScript sees as an enum of `Nard`.
pub trait Enumerated: Copy + std::fmt::Display + 'static {
    const NAME: &str;
    const PREFIX: &str;
    const VALUES: &[Self];
    /// The constant that stands for Rust's `None`.
    const ABSENT: Option<(&str, i64)>;

    fn number(self) -> i64;

    fn constant(self) -> String {
        format!("{}{self}", Self::PREFIX).to_uppercase().replace('-', "_")
    }
}

macro_rules! enums {
    ($($type:ident: $prefix:literal, $absent:expr;)+) => {
        $(impl Enumerated for $type {
            const NAME: &str = stringify!($type);
            const PREFIX: &str = $prefix;
            const VALUES: &[Self] = Self::ALL;
            const ABSENT: Option<(&str, i64)> = $absent;

            fn number(self) -> i64 {
                self.code().into()
            }
        })+

        pub fn register() {
            $(register_enum::<$type>();)+
        }
    };
}

enums! {
    Side: "", Some(("NOBODY", -1));
    Phase: "PHASE_", None;
    Contact: "CONTACT_", None;
    Ending: "ENDING_", None;
    ErrorKind: "KIND_", Some(("KIND_NONE", 0));
    Reason: "REASON_", Some(("REASON_NONE", 0));
}

fn register_enum<T: Enumerated>() {
    let absent = T::ABSENT.map(|(name, number)| IntegerConstant::new(name, number));
    let values = T::VALUES.iter().map(|value| IntegerConstant::new(&value.constant(), value.number()));
    let enumerators = absent.into_iter().chain(values).collect();
    ExportConstant::new(Nard::class_id(), ConstantKind::Enum { name: T::NAME.into(), enumerators })
        .register();
}

/// A value of an enum on its way in or out. GDScript can pass any integer, so it is checked when it is read.
#[derive(Clone, Copy, Debug)]
pub struct Code<T>(i64, PhantomData<T>);

impl<T: Enumerated> Code<T> {
    pub fn optional(self) -> Result<Option<T>> {
        T::ABSENT.is_none_or(|(_, number)| number != self.0).then(|| self.get()).transpose()
    }

    pub fn get(self) -> Result<T> {
        T::VALUES.iter().copied().find(|value| value.number() == self.0).ok_or_else(|| {
            let names: Vec<_> = T::VALUES.iter().map(|value| format!("Nard.{}", value.constant())).collect();
            Error::new(Reason::BadArgument, format!("expected {}, not {}", names.join(" or "), self.0))
        })
    }
}

impl<T: Enumerated> From<T> for Code<T> {
    fn from(value: T) -> Self {
        Self(value.number(), PhantomData)
    }
}

impl<T: Enumerated> From<Option<T>> for Code<T> {
    fn from(value: Option<T>) -> Self {
        Self(value.map_or(T::ABSENT.map_or(-1, |(_, number)| number), T::number), PhantomData)
    }
}

impl<T: Enumerated> GodotConvert for Code<T> {
    type Via = i64;

    fn godot_shape() -> GodotShape {
        GodotShape::Enum {
            variant_type: VariantType::INT,
            enumerators: Default::default(),
            godot_name: Some(format!("Nard.{}", T::NAME).into()),
            is_bitfield: false,
        }
    }
}

impl<T: Enumerated> ToGodot for Code<T> {
    type Pass = ByValue;

    fn to_godot(&self) -> i64 {
        self.0
    }
}

impl<T: Enumerated> FromGodot for Code<T> {
    fn try_from_godot(number: i64) -> std::result::Result<Self, ConvertError> {
        Ok(Self(number, PhantomData))
    }
}

impl<T: Enumerated> SimpleVar for Code<T> {}
