//! The manual: the pages of `docs/`, whose Rust examples also run as doc tests. These modules exist
//! only in the documentation.

/// A module for each page. Its links to other pages are references, which a definition here
/// overrides, since the first definition of a label wins.
macro_rules! pages {
    ($($module:ident: $page:literal $(+ $picture:literal)?,)+) => {
        pages!(@each [$(concat!("[", $page, "]: crate::manual::", stringify!($module))),+] $($module $page [$($picture)?])+);
    };
    (@each $links:tt $($module:ident $page:literal $pictures:tt)+) => {
        $(pages!(@one $links $module $page $pictures);)+
    };
    (@one [$($link:expr),+] $module:ident $page:literal [$($picture:literal)?]) => {
        $(#[doc = $link])+
        // rustdoc copies no pictures, so this one is left empty, and its SVG follows the page.
        #[doc = "[graph]: data:image/svg+xml,%3Csvg%20xmlns='http://www.w3.org/2000/svg'%20height='0'/%3E\n"]
        #[doc = include_str!(concat!("../docs/", $page))]
        $(#[doc = concat!("\n<div>", include_str!(concat!("../docs/", $picture)), "</div>")])?
        pub mod $module {}
    };
}

pages! {
    rules: "rules.md",
    tables: "tables.md",
    tablebase: "tablebase.md",
    games: "games.md",
    teaching: "teaching.md",
    checking: "checking.md",
    firmware: "firmware.md",
    cli: "cli.md" + "graph.svg",
    file_format: "file-format.md",
    performance: "performance.md",
    architecture: "architecture.md",
}
