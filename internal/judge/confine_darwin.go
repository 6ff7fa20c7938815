package judge

import (
	"runtime"
	"syscall"
	"time"
	"unsafe"
)

// macOS cannot tie a process to its parent. There a worker ends when it finds its input closed.
func workerAttributes() *syscall.SysProcAttr { return nil }

// confine returns a way to measure a process, and a function that frees what that takes.
func confine(pid int) (measure func() usage, release func()) {
	return func() usage { return readUsage(pid) }, func() {}
}

func readUsage(pid int) usage {
	const callPidInfo, pidTaskInfo = 2, 4
	var task struct { // proc_taskinfo
		_, resident, user, system uint64
		_                         [64]byte
	}
	syscall.Syscall6(syscall.SYS_PROC_INFO, callPidInfo, uintptr(pid), pidTaskInfo, 0, uintptr(unsafe.Pointer(&task)), unsafe.Sizeof(task))
	cpu := time.Duration(task.user + task.system)
	if runtime.GOARCH == "arm64" {
		cpu = cpu * 125 / 3 // its clock runs at 24 MHz
	}
	return usage{cpu, task.resident}
}
