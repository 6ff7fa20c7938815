package judge

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"syscall"
	"time"
)

// workerAttributes has the kernel kill a worker whose parent is gone.
func workerAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }

// confine returns a way to measure a process, and a function that frees what that takes.
func confine(pid int) (measure func() usage, release func()) {
	file := fmt.Sprintf("/proc/%d/stat", pid)
	return func() usage { return readUsage(file) }, func() {}
}

func readUsage(file string) usage {
	// Not os.ReadFile: the cache of go test would take the file for an input of the test.
	fd, err := syscall.Open(file, syscall.O_RDONLY|syscall.O_CLOEXEC, 0)
	if err != nil {
		return usage{}
	}
	defer syscall.Close(fd)
	var buffer [1024]byte
	n, _ := syscall.Read(fd, buffer[:])
	stat := buffer[:max(n, 0)]

	// The places of proc_pid_stat(5), counted from after the program's name.
	const user, system, resident, clockTick = 11, 12, 21, 10 * time.Millisecond
	fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
	if len(fields) <= resident {
		return usage{}
	}
	number := func(i int) uint64 {
		n, _ := strconv.ParseUint(string(fields[i]), 10, 64)
		return n
	}
	return usage{time.Duration(number(user)+number(system)) * clockTick, number(resident) * uint64(os.Getpagesize())}
}
