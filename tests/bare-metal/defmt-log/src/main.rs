use std::error::Error;
use std::io::{self, Read};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let image = fs::read(env::args_os().nth(1).ok_or("name an image")?)?;
    let formats = defmt_decoder::Table::parse(&image)?.ok_or("the image does not log")?;
    let mut log = Vec::new();
    io::stdin().read_to_end(&mut log)?;
    let mut rest = &log[..];
    while !rest.is_empty() {
        let (frame, length) = formats.decode(rest)?;
        println!("{}", frame.display_message());
        rest = &rest[length..];
    }
    Ok(())
}
