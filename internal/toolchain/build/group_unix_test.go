//go:build unix

package build

import (
	"bufio"
	"context"
	"io"
	"os/exec"
	"testing"
)

func TestCancellingEndsTheChildrenToo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	cmd := exec.CommandContext(ctx, "sh", "-c", "(echo started; sleep 30; echo survived) & wait")
	cancelAsGroup(cmd)
	pipe, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	defer cmd.Wait()
	printed := bufio.NewReader(pipe)
	if _, err := printed.ReadString('\n'); err != nil {
		t.Fatal(err)
	}
	cancel()
	if rest, err := io.ReadAll(printed); err != nil || len(rest) > 0 {
		t.Errorf("after the cancel the child printed %q (error %v)", rest, err)
	}
}
