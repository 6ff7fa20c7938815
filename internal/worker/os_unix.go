//go:build unix

package worker

import (
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"syscall"
	"time"
)

func cpuTime() time.Duration {
	var usage syscall.Rusage
	syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // cannot fail with these arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// limitMappings acts on Linux alone, where RLIMIT_DATA counts exactly the memory that Go has mapped for use.
func limitMappings() {
	if runtime.GOOS == "linux" && !sanitized() {
		// It fails only where a lower limit is in force already.
		syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: maxMapped, Max: maxMapped})
	}
}

// sanitized reports whether the program was built with a checker that maps vast shadow memory.
func sanitized() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.ContainsFunc(info.Settings, func(s debug.BuildSetting) bool {
		return s.Key == "-race" || s.Key == "-asan" || s.Key == "-msan"
	})
}

func duplicate(f *os.File) *os.File {
	fd, err := syscall.Dup(int(f.Fd()))
	if err != nil {
		return nil // writes to a nil file fail harmlessly
	}
	return os.NewFile(uintptr(fd), f.Name())
}
