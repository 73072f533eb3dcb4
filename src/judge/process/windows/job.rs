//! A job object: a program with all the processes that it starts, what they use, and their end.

#![allow(unsafe_code)]

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE, WAIT_TIMEOUT};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_JOB_MEMORY, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation, JobObjectBasicProcessIdList,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_SUSPENDED, OpenProcess, OpenThread, PROCESS_QUERY_LIMITED_INFORMATION, ResumeThread,
    THREAD_SUSPEND_RESUME, WaitForSingleObject,
};

use crate::judge::process::Usage;

const MB: f64 = 1_048_576.0;
/// Windows counts time in units of 100 ns.
const TIME_UNITS_A_SECOND: f64 = 1e7;
/// A job may reserve this many times its limit. The limit itself is on the memory that is touched,
/// as on Linux; this cap only keeps a runaway program from taking the whole machine's.
const RESERVE_ALLOWANCE: f64 = 4.0;
/// The least that a job may reserve, in megabytes.
const LEAST_RESERVE_MB: f64 = 1024.0;
/// The memory of so many of a job's processes is looked at.
const MOST_PROCESSES: usize = 32;

/// The system's list of a job's processes, with room for more than one.
#[derive(Default)]
#[repr(C)]
struct ProcessList {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_PROCESSES],
}

/// Dropping a job kills its processes.
pub struct Job(OwnedHandle);

/// Takes a handle that the system has just returned.
///
/// # Safety
///
/// Nothing else may own the handle.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    if handle.is_null() || handle == INVALID_HANDLE_VALUE {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the handle is valid, and the caller gives it up.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn checked(success: i32) -> io::Result<()> {
    match success {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

impl Job {
    pub fn new(memory_mb: f64) -> io::Result<Job> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_JOB_MEMORY;
        let reserve_mb = (memory_mb * RESERVE_ALLOWANCE).max(LEAST_RESERVE_MB);
        limits.JobMemoryLimit = (reserve_mb * MB) as usize;
        // SAFETY: the job's handle is new, and the pointer and the size are those of `limits`.
        unsafe {
            // Programs inherit this, and so a crash opens no window that waits for a click.
            SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
            let job = owned(CreateJobObjectW(null(), null()))?;
            checked(SetInformationJobObject(
                job.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            ))?;
            Ok(Job(job))
        }
    }

    /// Starts a program in the job. It is held until it is in, so that no child of it is left out.
    pub fn spawn(&self, mut command: Command) -> io::Result<Child> {
        let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        // SAFETY: both handles are open.
        let assigned =
            unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), child.as_raw_handle()) };
        if let Err(error) = checked(assigned).and_then(|()| resume(&child)) {
            let _ = child.kill();
            return Err(error);
        }
        Ok(child)
    }

    /// Raises `usage` to the job's processor time, and to the peak of its largest process.
    pub fn measure(&self, leader: &Child, usage: &mut Usage) {
        let account: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            self.asked(JobObjectBasicAccountingInformation);
        let units = account.TotalUserTime + account.TotalKernelTime;
        usage.seconds = usage.seconds.max(units as f64 / TIME_UNITS_A_SECOND);
        // The list leaves out the leader once it has ended.
        usage.memory_mb = usage.memory_mb.max(peak_mb(leader));
        let list: ProcessList = self.asked(JobObjectBasicProcessIdList);
        for &id in list.ids.iter().take(list.listed as usize) {
            // SAFETY: the handle is new.
            let process =
                unsafe { owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32)) };
            if let Ok(process) = process {
                usage.memory_mb = usage.memory_mb.max(peak_mb(&process));
            }
        }
    }

    /// A record about the job, which is all zeros if the system does not give it.
    fn asked<Record: Default>(&self, class: JOBOBJECTINFOCLASS) -> Record {
        let mut record = Record::default();
        // SAFETY: the pointer and the size are those of `record`, which is plain numbers.
        unsafe {
            QueryInformationJobObject(
                self.0.as_raw_handle(),
                class,
                (&raw mut record).cast(),
                size_of::<Record>() as u32,
                null_mut(),
            );
        }
        record
    }

    /// Kills whatever is still running.
    pub fn end(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }
}

/// The peak of one process's resident memory, in megabytes.
fn peak_mb(process: &impl AsRawHandle) -> f64 {
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the handle is open, and the pointer and the size are those of `memory`.
    unsafe {
        GetProcessMemoryInfo(
            process.as_raw_handle(),
            &mut memory,
            size_of_val(&memory) as u32,
        )
    };
    memory.PeakWorkingSetSize as f64 / MB
}

/// Lets the only thread of a suspended process run.
fn resume(process: &Child) -> io::Result<()> {
    let mut thread = THREADENTRY32 {
        dwSize: size_of::<THREADENTRY32>() as u32,
        ..THREADENTRY32::default()
    };
    // SAFETY: both handles are new, and the calls write only to `thread`, whose size is set.
    unsafe {
        let threads = owned(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0))?;
        checked(Thread32First(threads.as_raw_handle(), &mut thread))?;
        while thread.th32OwnerProcessID != process.id() {
            checked(Thread32Next(threads.as_raw_handle(), &mut thread))?;
        }
        let thread = owned(OpenThread(THREAD_SUSPEND_RESUME, 0, thread.th32ThreadID))?;
        ResumeThread(thread.as_raw_handle());
    }
    Ok(())
}

/// Waits for a process for a while, and tells whether it has ended.
pub fn ends_within(process: &Child, patience: Duration) -> bool {
    let milliseconds = patience.as_millis() as u32;
    // SAFETY: the handle is open.
    unsafe { WaitForSingleObject(process.as_raw_handle(), milliseconds) != WAIT_TIMEOUT }
}
