//! Choices that have names, such as languages and notations.

/// Gives an enum `ALL`, `name`, and `Display`, `FromStr` and serde by that name. `$unknown` is the
/// error for any other text. It is public only for this project's other crates.
#[doc(hidden)]
#[macro_export]
macro_rules! named {
    ($type:ident { $($variant:ident => $name:literal),* $(,)? } else $error:ty = $unknown:expr) => {
        impl $type {
            /// Every value.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name that the command line has for it, as do `Display`, `FromStr` and serde:
            $(#[doc = concat!("- `", $name, "`")])*
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),*
                }
            }
        }

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl core::str::FromStr for $type {
            type Err = $error;

            fn from_str(name: &str) -> core::result::Result<Self, $error> {
                Self::ALL.iter().copied().find(|known| known.name() == name).ok_or_else(|| $unknown)
            }
        }

        #[cfg(feature = "serde")]
        const _: () = {
            extern crate alloc;
            use core::result::Result;

            impl serde::Serialize for $type {
                fn serialize<S: serde::Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
                    sink.serialize_str(self.name())
                }
            }

            impl<'de> serde::Deserialize<'de> for $type {
                fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                    let name = <alloc::string::String as serde::Deserialize>::deserialize(source)?;
                    name.parse().map_err(serde::de::Error::custom)
                }
            }
        };
    };
}
