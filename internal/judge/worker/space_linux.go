package worker

import (
	"os"
	"strconv"
	"strings"
	"syscall"
)

// limitAddressSpace has the kernel refuse a vast allocation, which the runtime then reports
// with its line. The room is ample, as a heap uses more addresses than memory.
func limitAddressSpace() {
	const room = 6 * MaxMemory
	sizes, _ := os.ReadFile("/proc/self/statm")
	total, _, _ := strings.Cut(string(sizes), " ")
	if pages, err := strconv.ParseUint(total, 10, 64); err == nil && !Race {
		limit := pages*uint64(os.Getpagesize()) + room
		syscall.Setrlimit(syscall.RLIMIT_AS, &syscall.Rlimit{Cur: limit, Max: limit}) // fails if a lower one is set
	}
}
