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
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use ratatui::widgets::{Paragraph, Wrap};

use super::{Flow, Input, Palette, View};
use crate::ground::Lang;

/// Ticks that are late catch up, without frames, for at most this long.
const MOST_LAG: Duration = Duration::from_millis(100);
const INTERRUPT: i32 = 2;
const HANGUP: i32 = 1;

/// Why a view ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Left,
    /// By this signal, or by Ctrl-C or a closed terminal, which count as theirs.
    Signal(i32),
}

impl Ending {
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

pub struct Host {
    /// Never dropped: ratatui would complain on stderr of a closed terminal, and panic in doing so.
    terminal: std::mem::ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    messages: Receiver<Message>,
    sender: Sender<Message>,
    palette: Palette,
    lang: Lang,
}

impl Host {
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
            lang,
        };
        capture()?;
        let keys = host.sender.clone();
        std::thread::spawn(move || {
            while event::read().is_ok_and(|event| keys.send(Message::Terminal(event)).is_ok()) {}
            keys.send(Message::End(Ending::Signal(HANGUP)))
        });
        Ok(host)
    }

    pub fn waker(&self) -> Waker {
        Waker(self.sender.clone())
    }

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
                (fits, is_stale, last_frame) = (self.draw(view)?, false, Instant::now());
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
            let Some(input) = (if is_raw {
                input
            } else {
                input.and_then(Input::coarse)
            }) else {
                continue;
            };
            is_stale = true;
            match input {
                Input::Control('c') if !is_raw => return Ok(Ending::Signal(INTERRUPT)),
                #[cfg(unix)]
                Input::Control('z') if !is_raw => {
                    view.hide();
                    self.suspend()?;
                }
                // Nothing is played blind.
                _ if !fits && input.clone().into_command() == Input::Char('q') => {
                    return Ok(Ending::Left);
                }
                _ if !fits && input != Input::Tick => {}
                _ if view.handle(input) == Flow::Leave => return Ok(Ending::Left),
                _ => {}
            }
        }
    }

    /// Returns whether the view fits.
    fn draw(&mut self, view: &mut dyn View) -> io::Result<bool> {
        let ((least_width, least_height), mut fits) = (view.least_size(), true);
        self.terminal.draw(|frame| {
            let width = frame.area().width;
            let height = frame.area().height;
            fits = width >= least_width && height >= least_height;
            if fits {
                return view.draw(frame, self.palette);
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
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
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
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
    // An old Windows console has no bracketed paste, and types what is pasted.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Each step is tried even if another fails, as they do on a closed terminal.
fn release() {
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
            signals
                .forever()
                .try_for_each(|number| on_signal.send(Message::End(Ending::Signal(number))))
        });
        std::thread::spawn(move || {
            let stdin = io::stdin();
            let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            watched[0]
                .revents()
                .contains(PollFlags::HUP)
                .then(|| on_hangup.send(Message::End(Ending::Signal(HANGUP))))
        });
        Ok(())
    }
}
