//! The shape that every class shares.

use godot::global::godot_error;
use nard::Result;

/// Declares a reference-counted class around one Rust value, with read-only properties computed from it.
///
/// Signals go in the last block, and methods in a `#[godot_api(secondary)]` block beside the macro.
macro_rules! class {
    (
        $(#[doc = $doc:tt])*
        $class:ident($value:ident: $inner:ty $(, $state:ident: $state_type:ty)*) prints $text:expr;
        properties { $($(#[doc = $property_doc:tt])* $property:ident: $type:ty = $get:expr,)* }
        $(signals { $($signal:tt)* })?
    ) => { pastey::paste! {
        $(#[doc = $doc])*
        #[derive(GodotClass)]
        #[class(no_init, tool, base = RefCounted)]
        pub struct $class {
            base: Base<RefCounted>,
            pub inner: $inner,
            $(pub $state: $state_type,)*
            $($(#[doc = $property_doc])* #[var(get, no_set)] $property: PhantomVar<$type>,)*
        }

        impl $class {
            pub fn wrap(inner: $inner) -> Gd<Self> {
                Gd::from_init_fn(|base| Self {
                    base,
                    inner,
                    $($state: Default::default(),)*
                    $($property: PhantomVar::default(),)*
                })
            }
        }

        #[godot_api]
        impl $class {
            $(
                #[func]
                fn [<get_ $property>](&self) -> $type {
                    let $value = &self.inner;
                    $get
                }
            )*
            $($($signal)*)?
        }

        #[godot_api]
        impl IRefCounted for $class {
            fn to_string(&self) -> GString {
                let $value = &self.inner;
                GString::from(&$text.to_string())
            }
        }
    } };
}

pub(crate) use class;

/// For a plain query, whose argument can be wrong only by a slip in the script: reports it as Godot's own do.
pub fn logged<T: Default>(result: Result<T>) -> T {
    result.unwrap_or_else(|error| {
        godot_error!("{error}");
        T::default()
    })
}
