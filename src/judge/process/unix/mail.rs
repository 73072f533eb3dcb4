//! The judge's messages to a supervisor. They go through a socket, which can carry open files.
//!
//! A message starts with one byte for its kind. An order's byte carries the program's stdin and
//! stdout, and is followed by the length of its JSON and that JSON.

use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;

use rustix::io::{FdFlags, fcntl_setfd, retry_on_intr};
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};

use crate::judge::process::order::Order;

const RUN: u8 = b'R';
const STOP: u8 = b'S';
const ROOM_FOR_STREAMS: usize = rustix::cmsg_space!(ScmRights(2));

pub enum Message {
    /// A program is to be run, with this stdin and stdout.
    Run(Order, [OwnedFd; 2]),
    /// The running program, if there still is one, is to be ended.
    Stop,
    /// The judge has gone.
    Closed,
}

pub fn send_order(mut socket: &UnixStream, order: &Order, streams: [OwnedFd; 2]) -> io::Result<()> {
    let json = serde_json::to_vec(order)?;
    let message = [&[RUN][..], &json.len().to_le_bytes(), &json].concat();
    let streams = streams.each_ref().map(AsFd::as_fd);
    let mut room = [MaybeUninit::uninit(); ROOM_FOR_STREAMS];
    let mut attached = SendAncillaryBuffer::new(&mut room);
    attached.push(SendAncillaryMessage::ScmRights(&streams));
    let slices = [IoSlice::new(&message)];
    let sent = retry_on_intr(|| sendmsg(socket, &slices, &mut attached, SendFlags::empty()))?;
    socket.write_all(&message[sent..])
}

pub fn send_stop(mut socket: &UnixStream) -> io::Result<()> {
    socket.write_all(&[STOP])
}

pub fn receive(mut socket: &UnixStream) -> io::Result<Message> {
    let mut kind = [0];
    let mut room = [MaybeUninit::uninit(); ROOM_FOR_STREAMS];
    let mut attached = RecvAncillaryBuffer::new(&mut room);
    let mut slices = [IoSliceMut::new(&mut kind)];
    retry_on_intr(|| recvmsg(socket, &mut slices, &mut attached, RecvFlags::empty()))?;
    match kind {
        [RUN] => {}
        [STOP] => return Ok(Message::Stop),
        _ => return Ok(Message::Closed),
    }
    let mut streams = Vec::new();
    for attachment in attached.drain() {
        if let RecvAncillaryMessage::ScmRights(files) = attachment {
            streams.extend(files);
        }
    }
    // The program is to get them only as its stdin and stdout.
    for stream in &streams {
        fcntl_setfd(stream, FdFlags::CLOEXEC)?;
    }
    let mut length = [0; size_of::<usize>()];
    socket.read_exact(&mut length)?;
    let mut json = vec![0; usize::from_le_bytes(length)];
    socket.read_exact(&mut json)?;
    let streams = streams.try_into().map_err(|_| io::ErrorKind::InvalidData)?;
    Ok(Message::Run(serde_json::from_slice(&json)?, streams))
}
