//! Enums whose values have a stable name and number, for text forms and bindings.

/// Declares an enum with `ALL`, `name`, `code`, `from_code`, `Display` and `FromStr`. In JSON a value is its name.
macro_rules! named_enum {
    ($(#[$meta:meta])* $type:ident as $noun:literal {
        $($(#[$doc:meta])* $variant:ident = $code:tt $name:literal,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(bytemuck::CheckedBitPattern, bytemuck::NoUninit)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[repr(u8)]
        pub enum $type {
            $($(#[$doc])* #[cfg_attr(feature = "typescript", ts(rename = $name))] $variant = $code,)+
        }

        impl $type {
            /// Every value.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];
            pub(crate) const NAMES: &'static [&'static str] = &[$($name),+];

            /// The stable name, as text forms spell it.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }

            /// The stable number, the same in every language.
            pub const fn code(self) -> u32 {
                self as u32
            }

            /// The value that has this [`code`](Self::code).
            #[inline]
            pub const fn from_code(code: u32) -> Option<Self> {
                match code {
                    $($code => Some(Self::$variant),)+
                    _ => None,
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(reader: D) -> std::result::Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(reader)?.parse().map_err(serde::de::Error::custom)
            }
        }

        impl From<$type> for $crate::Fact {
            fn from(value: $type) -> Self {
                value.name().into()
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::Error;

            fn from_str(text: &str) -> $crate::Result<Self> {
                let known = Self::ALL.iter().find(|value| value.name().eq_ignore_ascii_case(text.trim()));
                known.copied().ok_or_else(|| $crate::base::text::unknown($crate::Reason::BadArgument, $noun, text, Self::NAMES))
            }
        }
    };
}

pub(crate) use named_enum;
