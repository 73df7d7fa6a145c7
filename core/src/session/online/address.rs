//! Where a seat connects: links as people paste them, and the errands that get a seat its link.

use serde::{Deserialize, Serialize};

use crate::{
    base::{Result, refuse, text},
    table::Terms,
};

/// What a seat asks a server for before it has a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Errand {
    /// Whether it is for a stranger from the queue, and not for a table to invite a friend to.
    pub is_queue: bool,
    pub address: String,
    pub message: String,
}

impl Errand {
    pub fn new(is_queue: bool, server: &str, terms: Option<&str>) -> Result<Self> {
        // The maker's own text is passed on, so that the server's defaults hold for what it leaves out.
        let terms = terms.unwrap_or("{}").trim();
        Terms::from_json(terms)?;
        let Some(fields) = terms.strip_prefix('{').map(str::trim_start) else {
            refuse!(BadArgument, "a table's terms are a JSON object, not {}", text::quoted(terms));
        };
        let (path, message) = match (is_queue, fields) {
            (true, _) => ("queue", format!(r#"{{"version":1,"queue":{terms}}}"#)),
            (false, "}") => ("tables", r#"{"version":1}"#.to_owned()),
            (false, _) => ("tables", format!(r#"{{"version":1,{fields}"#)),
        };
        let server = socket_address(server)?;
        Ok(Self { is_queue, address: format!("{}/{path}", root_of(&server)), message })
    }
}

/// The address of the socket that a link stands for: itself, or the table in a page's `#table=TOKEN`.
pub fn of_link(link: &str) -> Result<String> {
    let address = socket_address(link)?;
    let is_a_page =
        link.split("://").next().is_some_and(|scheme| scheme.to_ascii_lowercase().contains("http"));
    match address.split_once("#table=") {
        Some((page, token)) if !token.is_empty() => {
            let token = token.split('&').next().unwrap_or(token);
            Ok(format!("{}/tables/{token}", root_of(page)))
        }
        None if !address.contains('#') && (!is_a_page || address.contains("/tables/")) => Ok(address),
        _ => refuse!(
            BadArgument,
            "this is the address of a page, but it names no table: {}",
            text::quoted(link)
        ),
    }
}

/// Where a `link` leads that came over the socket at `address`. A path is from the root of the server's app.
pub fn resolve(address: Option<&str>, link: &str) -> String {
    match (address, link.rfind("/tables/")) {
        (Some(address), Some(start)) if !link.contains("://") => {
            format!("{}{}", root_of(address), &link[start..])
        }
        _ => socket_address(link).unwrap_or_else(|_| text::printable(link)),
    }
}

/// Drops the quotes and full stops that a message puts around a link, and gives it the scheme of a socket.
fn socket_address(link: &str) -> Result<String> {
    text::check_length("the link", link.len(), text::MAX_TEXT_BYTES)?;
    let bare = link.trim_matches(|letter: char| !letter.is_ascii_alphanumeric() && !"/_-=".contains(letter));
    let (scheme, rest) = bare.split_once("://").unwrap_or_default();
    let is_whole =
        !rest.is_empty() && !rest.contains(|letter: char| letter.is_whitespace() || letter.is_control());
    match &*scheme.to_ascii_lowercase() {
        "ws" | "http" if is_whole => Ok(format!("ws://{rest}")),
        "wss" | "https" if is_whole => Ok(format!("wss://{rest}")),
        _ => refuse!(
            BadArgument,
            "a link begins with wss://, ws://, https:// or http://, unlike {}",
            text::quoted(link)
        ),
    }
}

/// The address of a server's app, from that of one of its pages, its queue or a table.
fn root_of(address: &str) -> &str {
    let address = address.split(['?', '#']).next().unwrap_or(address).trim_end_matches('/');
    let is_in_the_path = |root: &&str| !root.ends_with('/');
    let root = match address.rsplit_once('/') {
        Some((root, "queue" | "tables")) => Some(root),
        Some((root, last)) => root.strip_suffix("/tables").or(last.ends_with(".html").then_some(root)),
        None => None,
    };
    root.filter(is_in_the_path).unwrap_or(address)
}
