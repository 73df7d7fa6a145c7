//! The core's named enums, as Python enums whose values are their names in text.

use nard::{Ending, Phase, Reason, Side};
use nard_bot::Level;
use pyo3::{prelude::*, sync::PyOnceLock, types::IntoPyDict};

use crate::{
    convert::Text,
    error::{Raised, Result},
};

/// A value of a named enum. It goes to Python as a member, and comes back as a member or its text.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Named<T>(pub T);

/// Adds the enum to the module, and returns its members in the order of `names`.
fn define(module: &Bound<'_, PyModule>, class: &str, doc: &str, names: &[&str]) -> PyResult<Vec<Py<PyAny>>> {
    let py = module.py();
    let members: Vec<_> = names.iter().map(|&name| (name.to_uppercase().replace('-', "_"), name)).collect();
    let options = [("module", "nard")].into_py_dict(py)?;
    let made = py.import("nard._named")?.call_method("Named", (class, members), Some(&options))?;
    made.setattr("__doc__", doc)?;
    module.add(class, &made)?;
    made.try_iter()?.map(|member| Ok(member?.unbind())).collect()
}

macro_rules! python_enums {
    ($($type:ident in $members:ident: $doc:literal,)+) => {
        $(
            static $members: PyOnceLock<Vec<Py<PyAny>>> = PyOnceLock::new();

            impl<'py> IntoPyObject<'py> for Named<$type> {
                type Target = PyAny;
                type Output = Bound<'py, PyAny>;
                type Error = PyErr;

                fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
                    let index = $type::ALL.iter().position(|&value| value == self.0);
                    let (members, index) = $members.get(py).zip(index).expect("defined on import");
                    Ok(members[index].bind(py).clone())
                }
            }
        )+

        fn define_all(module: &Bound<'_, PyModule>) -> PyResult<()> {
            $(
                let names: Vec<_> = $type::ALL.iter().map(|value| value.name()).collect();
                _ = $members.set(module.py(), define(module, stringify!($type), $doc, &names)?);
            )+
            Ok(())
        }
    };
}

python_enums! {
    Ending in ENDINGS: "How a game came to its end.",
    Level in LEVELS: "How well a bot plays, weakest first.",
    Phase in PHASES: "What a game is waiting for.",
    Reason in REASONS: "The cause of a refusal, for a program to test or translate. New ones may be added.",
    Side in SIDES: "One of the two players. `side.opponent` is the other.",
}

impl<T: std::str::FromStr<Err = nard::Error>> FromPyObject<'_, '_> for Named<T> {
    type Error = Raised;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> Result<Self> {
        Ok(Self(Text::extract(object)?.parse()?))
    }
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    define_all(module)?;
    Side::ALL.iter().try_for_each(|&side| {
        Named(side).into_pyobject(module.py())?.setattr("opponent", Named(side.opponent()))
    })
}
