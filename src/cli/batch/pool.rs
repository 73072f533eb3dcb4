//! Answers cases on several threads and prints the answers in the cases' order.
//!
//! Each group of cases gets a short channel for its output, and the channels queue up in order.
//! Both are bounded, so a thread that runs ahead waits, and memory stays constant.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};

use super::cases::{Body, Cases, Group, RawCase};
use super::reply::{Outbox, Piece, Reply};
use super::{Case, Job};
use crate::cli::meter::Meter;
use crate::cli::stream::Stream;
use crate::cli::{Globals, failure, interrupt};
use crate::ground::json::{Object, Origin};
use crate::ground::{Lang, Work};

/// How many cases may be answered while an earlier, slow one holds up the printing.
const CASES_AHEAD: usize = 256;
/// How many pieces of its output a group may make before its turn to be printed.
const PIECES_AHEAD: usize = 2;

/// Answers every case, and returns the exit code. `typed_in` says that a person is typing the
/// cases.
pub fn run<J: Job>(job: &J, cases: Cases, globals: &Globals, typed_in: bool) -> anyhow::Result<u8> {
    let among_others = cases.known_count() != Some(1);
    let progress = Arc::new(Progress {
        meter: Meter::new(globals.lang(), !(typed_in && among_others)),
        finished_cases: AtomicU64::new(0),
        total_cases: cases.known_count().map(|count| cases.in_this_shard(count)),
    });
    // The threads go to the cases if there are many, and to the work within the case if it is
    // alone.
    let threads = if among_others { globals.threads() } else { 1 };
    let watched = progress.clone();
    let work = if among_others {
        Work::new(1, move |_, _| watched.finish_cases(0))
    } else {
        Work::new(globals.threads(), move |done, total| {
            watched.meter.update(done, (total > 0).then_some(total));
        })
    };
    let answerer = Answerer {
        job,
        globals,
        work,
        among_others,
    };
    let on_screen = io::stdout().is_terminal();
    let mut printer = Printer {
        progress: &progress,
        lang: globals.lang(),
        among_others,
        on_screen,
        outlives_the_pipe: job.writes_files(),
        exit_code: 0,
    };
    let printed = if threads > 1 {
        in_parallel(&answerer, cases, threads, &mut printer);
        Ok(())
    } else {
        in_turn(&answerer, cases, &mut printer)
    };
    progress.meter.clear();
    printed?;
    Ok(printer.exit_code)
}

fn in_turn<J: Job>(
    answerer: &Answerer<J>,
    mut cases: Cases,
    printer: &mut Printer,
) -> io::Result<()> {
    let (mut group, mut piece) = (Group::default(), Piece::default());
    loop {
        cases.refill(&mut group, J::GRAIN);
        if group.cases.is_empty() {
            return Ok(());
        }
        answerer.answer_group(&group, &mut piece, &mut |piece| printer.print(piece))?;
    }
}

fn in_parallel<J: Job>(
    answerer: &Answerer<J>,
    cases: Cases,
    threads: usize,
    printer: &mut Printer,
) {
    let cases = &Mutex::new(cases);
    let (queue, queued) = sync_channel((CASES_AHEAD / J::GRAIN).max(2 * threads));
    std::thread::scope(|scope| {
        for queue in vec![queue; threads] {
            scope.spawn(move || {
                let (mut group, mut piece) = (Group::default(), Piece::default());
                while let Some(sender) = take_group(cases, &mut group, J::GRAIN, &queue) {
                    let mut deliver = |piece: &mut Piece| {
                        sender.send(std::mem::take(piece)).map_err(io::Error::other)
                    };
                    if answerer
                        .answer_group(&group, &mut piece, &mut deliver)
                        .is_err()
                    {
                        return;
                    }
                }
            });
        }
        for piece in queued.into_iter().flatten() {
            if let Err(error) = printer.print(&piece) {
                // The other threads may be waiting on stdin or deep in a case: they cannot be
                // joined.
                printer.progress.meter.clear();
                std::process::exit(failure::report(&error.into(), printer.lang).into());
            }
        }
    });
}

/// Refills the group, and returns the channel for its output. The channel joins the queue while the
/// cases are still locked, which is what keeps the output in order.
fn take_group(
    cases: &Mutex<Cases>,
    group: &mut Group,
    limit: usize,
    queue: &SyncSender<Receiver<Piece>>,
) -> Option<SyncSender<Piece>> {
    let mut cases = cases.lock().ok()?;
    cases.refill(group, limit);
    if group.cases.is_empty() {
        return None;
    }
    let (sender, pieces) = sync_channel(PIECES_AHEAD);
    queue.send(pieces).ok()?;
    Some(sender)
}

struct Progress {
    meter: Meter,
    finished_cases: AtomicU64,
    total_cases: Option<u64>,
}

impl Progress {
    fn finish_cases(&self, count: u64) {
        self.meter.update(
            self.finished_cases.fetch_add(count, Ordering::Relaxed) + count,
            self.total_cases,
        );
    }
}

struct Printer<'a> {
    progress: &'a Progress,
    lang: Lang,
    among_others: bool,
    on_screen: bool,
    outlives_the_pipe: bool,
    exit_code: u8,
}

impl Printer<'_> {
    fn print(&mut self, piece: &Piece) -> io::Result<()> {
        self.exit_code = self.exit_code.max(piece.exit_code);
        if self.among_others {
            self.progress.finish_cases(piece.finished_cases);
        }
        let print = || {
            let mut stdout = io::stdout().lock();
            let mut printed = interrupt::deferred(|| {
                stdout.write_all(&piece.bytes).and_then(|()| stdout.flush())
            });
            if self.outlives_the_pipe {
                printed = failure::unless_the_pipe_closed(printed);
            }
            printed?;
            if let Some(message) = &piece.message {
                failure::tell(message, self.lang);
            }
            Ok(())
        };
        if self.on_screen && !self.among_others && !piece.bytes.is_empty() {
            // A long answer comes in pieces that end mid-line, where the bar would erase them.
            self.progress.meter.clear();
        }
        if self.on_screen || piece.message.is_some() {
            self.progress.meter.aside(print)
        } else {
            print()
        }
    }
}

struct Answerer<'a, J> {
    job: &'a J,
    globals: &'a Globals,
    work: Work,
    among_others: bool,
}

impl<J: Job> Answerer<'_, J> {
    fn answer_group(
        &self,
        group: &Group,
        piece: &mut Piece,
        deliver: &mut dyn FnMut(&mut Piece) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut outbox = Outbox { piece, deliver };
        let mut source = String::new();
        for case in &group.cases {
            source.clear();
            source.push_str(case.input.as_deref().unwrap_or_default());
            if let Some(line) = case.line {
                source.push(':');
                source.push_str(itoa::Buffer::new().format(line));
            }
            let source = case.input.is_some().then_some(source.as_str());
            self.answer_or_report(case, &group.json_texts, source, &mut outbox)?;
            outbox.piece.finished_cases += 1;
        }
        outbox.send()
    }

    /// Answers a case, or reports its error. This fails only if the output itself does.
    fn answer_or_report(
        &self,
        case: &RawCase,
        json_texts: &str,
        source: Option<&str>,
        outbox: &mut Outbox,
    ) -> io::Result<()> {
        let mut reply = Reply {
            json: self.globals.json,
            explain: self.globals.explain,
            lang: self.globals.lang(),
            among_others: self.among_others,
            work: &self.work,
            origin: Origin { id: None, source },
            outbox,
        };
        let Err(error) = self.answer(&case.body, json_texts, &mut reply) else {
            return Ok(());
        };
        // Lines are counted within a file; a case that is not a file has only its own.
        reply.fail(error, source, case.line.is_none())
    }

    fn answer<'a>(
        &self,
        body: &Body,
        json_texts: &'a str,
        reply: &mut Reply<'a, '_>,
    ) -> anyhow::Result<()> {
        match body {
            &Body::Arguments(number) => self.job.answer(Case::Arguments(number), reply),
            Body::Line(line) => self.job.answer(Case::Line(line), reply),
            Body::File(path) => self.job.answer(
                Case::File(path, &mut Stream::open(path, self.globals.encoding())?),
                reply,
            ),
            Body::Json(place) => {
                let mut object = Object::parse(&json_texts[place.clone()])?;
                reply.origin.id = object.take_raw("id");
                reply.explain = object.take("explain")?.unwrap_or(reply.explain);
                self.job.answer(Case::Json(object), reply)
            }
            Body::Unreadable(refusal) => Err((**refusal).clone().into()),
        }
    }
}
