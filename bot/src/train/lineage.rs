//! Which nets a training goes on from, so that it resumes no other's checkpoint and replaces no other's net.

use sha2::{Digest, Sha256};

use super::Trainer;
use crate::net::Net;
use crate::net::weights::Shape;

/// The SHA-256 of a net's file, or zeros for no net or an unknown one.
type Fingerprint = [u8; 32];

const NONE: Fingerprint = [0; 32];

fn fingerprint(net: &Net) -> Fingerprint {
    Sha256::digest(net.as_bytes()).into()
}

#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Lineage {
    start: Fingerprint,
    /// The net as it was when the training last had all its games played, and the one before that, which is still
    /// on the disk until the last is written.
    results: [Fingerprint; 2],
}

impl Lineage {
    pub fn starting_from(net: &Net) -> Self {
        Self { start: fingerprint(net), ..Self::default() }
    }

    fn has(&self, net: Fingerprint) -> bool {
        self.start == net || self.results.contains(&net)
    }
}

impl Trainer {
    /// Whether the training began from `net`, or gave it when it last finished. It then holds all that the net knows.
    #[doc(hidden)]
    pub fn goes_on_from(&self, net: &Net) -> bool {
        self.lineage.has(fingerprint(net))
    }

    /// Notes the net as it is now as one that the training has given.
    pub(super) fn note_result(&mut self) {
        let (net, [last, _]) = (fingerprint(&self.net()), self.lineage.results);
        if net != last {
            self.lineage.results = [net, last];
        }
    }

    /// What this trainer was asked for that a checkpoint lacks. What was not asked for is taken from the checkpoint.
    pub(super) fn difference_from(
        &self,
        saved: &Lineage,
        inherited: u64,
        shape: Shape,
        is_deep: bool,
    ) -> Option<&'static str> {
        let (start, asked) = (self.lineage.start, self.model.shape());
        // A checkpoint of release 0.1 knows its start only by the number of its games.
        let is_same_by_games = saved.start == NONE && inherited > 0 && inherited == self.inherited;
        if start != NONE && !saved.has(start) && !is_same_by_games {
            let is_from_nothing = saved.start == NONE && inherited == 0;
            Some(if is_from_nothing {
                "it began from nothing, not from a net"
            } else {
                "it began from another net"
            })
        } else if self.deep.is_some() && !is_deep {
            Some("its net is not deep")
        } else if asked.trunks > shape.trunks {
            Some("its net is not wide")
        } else if asked.heads > shape.heads {
            Some("its net has no phases")
        } else {
            None
        }
    }
}
