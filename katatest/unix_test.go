//go:build unix

package katatest_test

import (
	"io"
	"os"
	"runtime"
	"syscall"
	"testing"
	"time"
)

func TestMemoryIsBounded(t *testing.T) {
	for _, habit := range []string{"append", "hoard", "doubling", "goroutines", "goroutine-tree", "one-allocation"} {
		t.Run(habit, func(t *testing.T) {
			cmd := suite(t, habit, "-kata.timeout=20s", "-test.run=/example")
			run(t, cmd, false, "(out-of-memory)", "over 256 MB of memory")
			peak := int64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
			if runtime.GOOS != "darwin" {
				peak <<= 10
			}
			if peak > 1<<30 {
				t.Errorf("the peak was %d MB", peak>>20)
			}
		})
	}
}

func TestNoWorkerOutlivesItsParent(t *testing.T) {
	habits := []string{"announce", "init-announce"}
	if runtime.GOOS == "linux" {
		habits = append(habits, "announce-deaf") // only the kernel can end this one
	}
	for name, end := range map[string]func(pid int) error{
		"Ctrl-C":  func(pid int) error { return syscall.Kill(-pid, syscall.SIGINT) },
		"SIGKILL": func(pid int) error { return syscall.Kill(pid, syscall.SIGKILL) },
	} {
		for _, habit := range habits {
			t.Run(name+"/"+habit, func(t *testing.T) {
				// The worker inherits this pipe, which therefore ends only when the worker does.
				witness, w, err := os.Pipe()
				if err != nil {
					t.Fatal(err)
				}
				defer witness.Close()
				cmd := suite(t, habit, "-kata.timeout=5m")
				cmd.ExtraFiles, cmd.SysProcAttr = []*os.File{w}, &syscall.SysProcAttr{Setpgid: true}
				if err := cmd.Start(); err != nil {
					t.Fatal(err)
				}
				defer cmd.Wait()
				w.Close()
				witness.SetDeadline(time.Now().Add(90 * time.Second))
				if _, err := witness.Read(make([]byte, 1)); err != nil {
					t.Errorf("the loop never began: %v", err)
				}
				if err := end(cmd.Process.Pid); err != nil {
					t.Fatal(err)
				}
				if _, err := io.ReadAll(witness); err != nil {
					t.Errorf("the worker lives on: %v", err)
				}
			})
		}
	}
}
