//! Takes the terminal over, feeds a view, and gives the terminal back whatever happens.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    Event,
};
use ratatui::crossterm::terminal::{
    self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::crossterm::{cursor, execute};
use ratatui::widgets::{Paragraph, Wrap};

use super::{Flow, Input, Palette, View, console};
use crate::ground::Lang;

/// Ticks that are late catch up, without frames, for at most this long.
const MOST_LAG: Duration = Duration::from_millis(100);
/// The number of SIGINT.
const INTERRUPT: i32 = 2;
/// The number of SIGHUP.
const HANGUP: i32 = 1;

/// Why a view ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Left,
    /// It was ended by this signal, or by Ctrl-C or a closed terminal, which count as theirs.
    Signal(i32),
}

impl Ending {
    /// The exit code as a shell would give it: 128 and the signal's number.
    pub fn exit_code(self) -> u8 {
        if let Ending::Signal(number) = self {
            128 + number as u8
        } else {
            0
        }
    }
}

enum Message {
    Terminal(Event),
    Wake,
    End(Ending),
}

/// Lets another thread give the view a tick.
#[derive(Clone)]
pub struct Waker(Sender<Message>);

impl Waker {
    pub fn wake(&self) {
        // With the host gone, there is no one to wake.
        let _ = self.0.send(Message::Wake);
    }

    #[cfg(test)]
    pub fn unheard() -> Waker {
        Waker(mpsc::channel().0)
    }
}

/// Whether there is a terminal to show a view on.
pub fn is_possible() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// The terminal while olymp holds it. Dropping the host gives it back.
pub struct Host {
    /// Never dropped: ratatui would complain on stderr of a closed terminal, and panic in doing so.
    terminal: std::mem::ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    messages: Receiver<Message>,
    sender: Sender<Message>,
    palette: Palette,
    is_bare_console: bool,
    pub(super) lang: Lang,
}

impl Host {
    /// Takes the terminal over, and starts to listen for keys and signals.
    pub fn open(lang: Lang) -> io::Result<Host> {
        let (sender, messages) = mpsc::channel();
        #[cfg(unix)]
        unix::watch(&sender)?;
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            release();
            report(panic);
        }));
        let terminal = Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(
            1 << 16,
            io::stdout(),
        )))?;
        let host = Host {
            terminal: std::mem::ManuallyDrop::new(terminal),
            messages,
            sender,
            palette: Palette::of_terminal(),
            is_bare_console: console::is_bare(),
            lang,
        };
        capture()?;
        let keys = host.sender.clone();
        std::thread::spawn(move || {
            while let Ok(event) = event::read() {
                if keys.send(Message::Terminal(event)).is_err() {
                    break;
                }
            }
            keys.send(Message::End(Ending::Signal(HANGUP)))
        });
        Ok(host)
    }

    pub fn waker(&self) -> Waker {
        Waker(self.sender.clone())
    }

    /// Shows a view and feeds it input until it ends.
    pub fn run(&mut self, view: &mut dyn View) -> Ending {
        // Only a closed terminal cannot be drawn on.
        self.feed(view).unwrap_or(Ending::Signal(HANGUP))
    }

    fn feed(&mut self, view: &mut dyn View) -> io::Result<Ending> {
        let mut next_tick = None;
        let mut last_tick = None;
        let mut last_frame = Instant::now();
        let mut is_stale = true;
        let mut fits = true;
        loop {
            let waiting = self.messages.try_recv().ok();
            let now = Instant::now();
            // Ticks are timed from each other, so drawing does not slow them.
            let origin = last_tick
                .take()
                .filter(|&tick| now - tick < MOST_LAG)
                .unwrap_or(now);
            next_tick = view.pace().map(|pace| next_tick.unwrap_or(origin + pace));
            // Keys that are already typed, and ticks that are due, are taken before the next frame.
            let is_busy = waiting.is_some() || next_tick.is_some_and(|due| due <= now);
            if is_stale && (!is_busy || now - last_frame > MOST_LAG) {
                fits = self.draw(view)?;
                is_stale = false;
                last_frame = Instant::now();
            }
            let message = match (waiting, next_tick) {
                (Some(message), _) => Ok(message),
                (None, Some(due)) => self
                    .messages
                    .recv_timeout(due.saturating_duration_since(Instant::now())),
                (None, None) => self.messages.recv().map_err(RecvTimeoutError::from),
            };
            let input = match message {
                Ok(Message::End(ending)) => return Ok(ending),
                Ok(Message::Terminal(Event::Resize(..))) => {
                    is_stale = true;
                    continue;
                }
                Ok(Message::Terminal(event)) => Input::of(event),
                Ok(Message::Wake) => Some(Input::Tick),
                Err(_) => {
                    last_tick = next_tick.take();
                    Some(Input::Tick)
                }
            };
            let is_raw = view.takes_every_key() && fits;
            let input = if is_raw {
                input
            } else {
                input.and_then(Input::coarse)
            };
            let Some(input) = input else {
                continue;
            };
            is_stale = true;
            if let Some(ending) = self.deliver(view, input, is_raw, fits)? {
                return Ok(ending);
            }
        }
    }

    /// Gives an input to the view, unless it is for the host. With `is_raw`, Ctrl-C and Ctrl-Z are
    /// the view's own. Returns the ending, if the input brings one.
    fn deliver(
        &mut self,
        view: &mut dyn View,
        input: Input,
        is_raw: bool,
        fits: bool,
    ) -> io::Result<Option<Ending>> {
        if !is_raw && input == Input::Control('c') {
            return Ok(Some(Ending::Signal(INTERRUPT)));
        }
        #[cfg(unix)]
        if !is_raw && input == Input::Control('z') {
            view.hide();
            self.suspend()?;
            return Ok(None);
        }
        let has_left = if fits || input == Input::Tick {
            view.handle(input) == Flow::Leave
        } else {
            // Nothing is played blind.
            input.is_command('q')
        };
        Ok(has_left.then_some(Ending::Left))
    }

    /// Draws the view, or asks for a larger terminal. Returns whether the view fits.
    fn draw(&mut self, view: &mut dyn View) -> io::Result<bool> {
        let (least_width, least_height) = view.least_size();
        let mut fits = true;
        self.terminal.draw(|frame| {
            let width = frame.area().width;
            let height = frame.area().height;
            fits = width >= least_width && height >= least_height;
            if fits {
                view.draw(frame, self.palette);
                if self.is_bare_console {
                    console::simplify(frame.buffer_mut());
                }
                return;
            }
            view.hide();
            let request = text!(
                "Enlarge the terminal from {width}×{height} to {least_width}×{least_height}. \
                 Nothing is lost; q leaves.",
                "Увеличьте окно с {width}×{height} до {least_width}×{least_height}. \
                 Ничего не потеряно; q — выйти."
            );
            frame.render_widget(
                Paragraph::new(request.get(self.lang)).wrap(Wrap { trim: true }),
                frame.area(),
            );
        })?;
        Ok(fits)
    }

    #[cfg(unix)]
    fn suspend(&mut self) -> io::Result<()> {
        release();
        // The whole job stops, or the shell would go on waiting for a menu or a script that ran us.
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        capture()?;
        let area = self.terminal.size()?.into();
        self.terminal.resize(area)
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            release();
        }
    }
}

fn capture() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    // A terminal with no alternate screen would keep the shell's text under the view.
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        Clear(ClearType::All),
        EnableMouseCapture
    )?;
    // An old Windows console has no bracketed paste, and types what is pasted.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Gives the terminal back. Each step is tried even if another fails, as they do on a closed
/// terminal.
fn release() {
    // With no alternate screen, the view would stay under the shell's next lines.
    if console::is_bare() && terminal::is_raw_mode_enabled().unwrap_or(false) {
        let _ = execute!(io::stdout(), Clear(ClearType::All), cursor::MoveTo(0, 0));
    }
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ = execute!(
        io::stdout(),
        DisableMouseCapture,
        LeaveAlternateScreen,
        cursor::Show
    );
    let _ = terminal::disable_raw_mode();
}

#[cfg(unix)]
mod unix {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    use super::{Ending, HANGUP, Message, Sender, io};

    /// Reports signals, and a terminal that closes without one, on which crossterm would spin.
    pub fn watch(sender: &Sender<Message>) -> io::Result<()> {
        let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        let [on_signal, on_hangup] = [sender.clone(), sender.clone()];
        std::thread::spawn(move || {
            for number in signals.forever() {
                if on_signal
                    .send(Message::End(Ending::Signal(number)))
                    .is_err()
                {
                    break;
                }
            }
        });
        std::thread::spawn(move || {
            let stdin = io::stdin();
            let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0].revents().contains(PollFlags::HUP) {
                let _ = on_hangup.send(Message::End(Ending::Signal(HANGUP)));
            }
        });
        Ok(())
    }
}
