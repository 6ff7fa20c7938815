package judge

import (
	"syscall"
	"time"
	"unsafe"
)

var (
	kernel32     = syscall.NewLazyDLL("kernel32.dll")
	createJob    = kernel32.NewProc("CreateJobObjectW")
	setJobLimits = kernel32.NewProc("SetInformationJobObject")
	assignToJob  = kernel32.NewProc("AssignProcessToJobObject")
	memoryInfo   = kernel32.NewProc("K32GetProcessMemoryInfo")
)

func workerAttributes() *syscall.SysProcAttr { return nil }

// confine puts a process in a job that ends with its parent. It returns a way
// to measure the process, and a function that frees the job.
func confine(pid int) (measure func() usage, release func()) {
	const setQuota, extendedLimits, killOnClose = 0x100, 9, 0x2000
	process, _ := syscall.OpenProcess(syscall.PROCESS_QUERY_INFORMATION|syscall.PROCESS_TERMINATE|setQuota, false, uint32(pid))
	limits := struct { // JOBOBJECT_EXTENDED_LIMIT_INFORMATION
		_     [2]int64
		flags uint32
		_     [92 + 8*(unsafe.Sizeof(uintptr(0))-4)]byte
	}{flags: killOnClose}
	job, _, _ := createJob.Call(0, 0)
	setJobLimits.Call(job, extendedLimits, uintptr(unsafe.Pointer(&limits)), unsafe.Sizeof(limits))
	assignToJob.Call(job, uintptr(process))
	return func() usage { return readUsage(process) }, func() {
		syscall.CloseHandle(syscall.Handle(job))
		syscall.CloseHandle(process)
	}
}

func readUsage(process syscall.Handle) usage {
	var created, exited, kernel, user syscall.Filetime
	syscall.GetProcessTimes(process, &created, &exited, &kernel, &user)
	ticks := func(t syscall.Filetime) int64 { return int64(t.HighDateTime)<<32 | int64(t.LowDateTime) }
	var counters struct { // PROCESS_MEMORY_COUNTERS
		_           [2]uint32
		_, resident uintptr
		_           [6]uintptr
	}
	memoryInfo.Call(uintptr(process), uintptr(unsafe.Pointer(&counters)), unsafe.Sizeof(counters))
	return usage{time.Duration(ticks(kernel)+ticks(user)) * 100, uint64(counters.resident)}
}
