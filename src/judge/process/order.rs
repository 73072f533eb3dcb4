//! What the system is asked to run.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Limits;
use crate::ground::Refusal;

/// An order to the supervisor to run one program.
#[derive(Clone, Deserialize, Serialize)]
pub struct Order {
    /// The executable and its arguments.
    pub words: Vec<OsString>,
    /// Variables that the program gets, besides the user's own.
    pub environment: BTreeMap<String, String>,
    /// The working folder.
    pub folder: PathBuf,
    pub limits: Limits,
    pub confinement: Option<Confinement>,
}

/// What a confined program may touch, besides the system's files and its own streams.
#[derive(Clone, Deserialize, Serialize)]
pub struct Confinement {
    /// The files and folders of the program and of its language.
    pub readable: Vec<PathBuf>,
    /// Whether it may write in its working folder, which it can always read.
    pub may_write: bool,
}

/// What a system cannot keep a confined program from.
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub enum Gap {
    Everything,
    /// Files are guarded, and TCP connections are not.
    Network,
}

/// Why the supervisor did not carry out an order.
pub enum OrderError {
    /// The system would not start the program.
    CannotStart(io::Error),
    /// The supervisor itself has failed.
    SupervisorFailed(Refusal),
}
