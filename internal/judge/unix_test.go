//go:build unix

package judge

import (
	"context"
	"errors"
	"syscall"
	"testing"
	"time"
)

// A stopped worker stands for one that a busy machine gives no processor.
func TestWaitingForAProcessorIsFree(t *testing.T) {
	p := process(t.Context(), t)
	p.limit = 300 * time.Millisecond
	call(t, p, "right", "1")
	child := p.cmd.Process
	time.AfterFunc(20*time.Millisecond, func() {
		child.Signal(syscall.SIGSTOP)
		time.Sleep(2 * p.limit)
		child.Signal(syscall.SIGCONT)
	})
	if reply := call(t, p, "sleeps", "100"); !reply.OK() || reply.Took > p.limit {
		t.Errorf("the call ended as %s, charged %v", reply.Kind, reply.Took)
	}
}

func TestInterruptIsNoVerdict(t *testing.T) {
	p := process(t.Context(), t)
	call(t, p, "right", "1")
	p.cmd.Process.Signal(syscall.SIGINT)
	if reply, err := p.Call("sleeps", "60000"); !errors.Is(err, context.Canceled) {
		t.Errorf("reply %+v, error %v", reply, err)
	}
}
