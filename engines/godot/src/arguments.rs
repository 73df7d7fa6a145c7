//! From what a script passes to what the Rust crates take.

use godot::{
    meta::{GodotImmutable, conv::ByRef, shape::GodotShape},
    prelude::*,
};
use nard::{Dice, DiceSource, Error, Reason, Result};

/// A `Variant` argument that may be left out, and is then `null`.
#[derive(Clone, Debug, Default)]
pub struct Optional(pub Variant);

impl GodotConvert for Optional {
    type Via = Variant;

    fn godot_shape() -> GodotShape {
        GodotShape::Variant
    }
}

impl ToGodot for Optional {
    type Pass = ByRef;

    fn to_godot(&self) -> &Variant {
        &self.0
    }
}

impl FromGodot for Optional {
    fn try_from_godot(value: Variant) -> std::result::Result<Self, ConvertError> {
        Ok(Self(value))
    }
}

// SAFETY: the only default is `null`, which no script can change.
unsafe impl GodotImmutable for Optional {}

pub fn wrong_type(expected: &str, got: &Variant) -> Error {
    let got = match got.get_type() {
        VariantType::NIL => "null".to_owned(),
        VariantType::OBJECT => match got.try_to::<Gd<Object>>() {
            Ok(object) => object.get_class().to_string(),
            Err(_) => "null or a freed object".to_owned(),
        },
        other => godot::global::type_string(other.ord().into()).to_string(),
    };
    Error::new(Reason::BadArgument, format!("expected {expected}, not {got}"))
}

/// An object argument, which GDScript lets be `null` whatever its type.
pub fn required<T: GodotClass>(object: Option<Gd<T>>) -> Result<Gd<T>> {
    object.ok_or_else(|| wrong_type(&format!("a {}", T::class_id()), &Variant::nil()))
}

/// An object argument that may be left out.
pub fn optional<T: GodotClass>(Optional(value): &Optional) -> Result<Option<Gd<T>>> {
    value.try_to().map_err(|_| wrong_type(&format!("a {} or null", T::class_id()), value))
}

/// The text of a `String` or a `StringName`.
pub fn text(value: &Variant) -> Option<String> {
    matches!(value.get_type(), VariantType::STRING | VariantType::STRING_NAME).then(|| value.to_string())
}

pub fn dice(dice: Vector2i) -> Result<Dice> {
    Dice::new(dice.x, dice.y)
}

pub fn dice_source(Optional(value): &Optional) -> Result<DiceSource> {
    match (value.get_type(), text(value).as_deref()) {
        (VariantType::NIL, _) => DiceSource::random(),
        (VariantType::INT, _) => Ok(DiceSource::Seed(value.to::<i64>().cast_unsigned())),
        (_, Some("supplied")) => Ok(DiceSource::Supplied),
        (_, Some(secret)) => secret.parse().map(DiceSource::Secret),
        _ => Err(wrong_type("null, an int seed, a secret or \"supplied\" as the source of the dice", value)),
    }
}

/// A count, which GDScript's one signed type lets be negative or huge.
pub fn count<T: TryFrom<i64>>(noun: &str, number: i64) -> Result<T> {
    T::try_from(number).map_err(|_| Error::new(Reason::BadArgument, format!("{noun} cannot be {number}")))
}
