//go:build !linux && !darwin && !windows

package judge

import "syscall"

func workerAttributes() *syscall.SysProcAttr { return nil }

// confine knows no way to measure a process here, which leaves only the bound on waiting.
func confine(int) (measure func() usage, release func()) {
	return func() usage { return usage{} }, func() {}
}
