//! Packages in zips, sound and unsound.

use std::process::Command;

use super::kattis::package;
use crate::Desk;

/// Packs the folder `p` as `p.zip`, with whatever more this Python adds to `z`.
fn pack(desk: &Desk, more: &str) {
    let script = format!(
        "import pathlib, zipfile\nz = zipfile.ZipFile('p.zip', 'w', zipfile.ZIP_DEFLATED)\n\
         for path in pathlib.Path('p').rglob('*'): z.write(path)\n\
         def link(name, target):\n    \
         info = zipfile.ZipInfo(name); info.external_attr = 0o120777 << 16; z.writestr(info, target)\n\
         {more}\nz.close()"
    );
    let mut python = Command::new("python3");
    assert!(
        python
            .args(["-c", &script])
            .current_dir(desk.0.path())
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn a_zip_is_judged_as_its_folder_is_with_its_links() {
    let desk = package("");
    pack(
        &desk,
        "link('p/data/secret/c.in', 'd.in'); link('p/data/secret/c.ans', 'b/1.ans')\n\
         link('p/data/secret/d.in', 'b/1.in'); link('p/data/secret/d.ans', '../secret/b/1.ans')\n\
         z.writestr('__MACOSX/p/x', '')",
    );
    let outcome = desk.judge("run p.zip abs.py");
    assert_eq!([outcome.last("passed"), outcome.last("total")], [3, 6]);
}

#[test]
fn an_unsound_zip_is_refused() {
    for (more, message) in [
        ("z.writestr('p/../../x', '')", "leads outside"),
        ("z.writestr('/x', '')", "leads outside"),
        (r"z.writestr('..\\x', '')", "leads outside"),
        ("link('p/x', '../../sum.py')", "leads outside"),
        ("link('p/x', 'x')", "does not lead to a file"),
        (
            "z.writestr('x', ''); z.getinfo('x').file_size = 9 << 30",
            "more than 8 GB",
        ),
        (
            "z.writestr('x', '0' * 9999); z.getinfo('x').file_size = 5",
            "damaged",
        ),
        (
            "z.writestr('x', '0'); z.getinfo('x').flag_bits |= 1",
            "password",
        ),
    ] {
        let desk = package("");
        pack(&desk, more);
        desk.judge("run p.zip sum.py").assert_refused(message);
    }
    let desk = package("");
    desk.write("p.zip", "<html>");
    desk.judge("run p.zip sum.py")
        .assert_refused("p.zip: this is not a zip");
}
