package worker

import (
	"os"
	"syscall"
	"time"
)

func cpuTime() time.Duration {
	self, _ := syscall.GetCurrentProcess()
	var created, exited, kernel, user syscall.Filetime
	syscall.GetProcessTimes(self, &created, &exited, &kernel, &user) // cannot fail on one's own process
	ticks := func(t syscall.Filetime) int64 { return int64(t.HighDateTime)<<32 | int64(t.LowDateTime) }
	return time.Duration(ticks(kernel)+ticks(user)) * 100
}

func duplicate(f *os.File) *os.File {
	self, _ := syscall.GetCurrentProcess()
	var handle syscall.Handle
	if syscall.DuplicateHandle(self, syscall.Handle(f.Fd()), self, &handle, 0, false, syscall.DUPLICATE_SAME_ACCESS) != nil {
		return nil // writes to a nil file fail harmlessly
	}
	return os.NewFile(uintptr(handle), f.Name())
}
