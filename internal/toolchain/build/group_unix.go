//go:build unix

package build

import (
	"os/exec"
	"syscall"
)

// cancelAsGroup makes cmd's context end the processes that cmd starts too. Left
// alone, the compilers of a killed go command would go on writing files.
func cancelAsGroup(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
