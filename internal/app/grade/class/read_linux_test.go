package class

import (
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestANamedPipeIsNotOpened(t *testing.T) {
	dir := t.TempDir()
	pipe := filepath.Join(dir, "pipe.go")
	if err := syscall.Mkfifo(pipe, 0o666); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{pipe, dir} {
		if _, err := read(path); err == nil || !strings.Contains(err.Error(), "not a regular file") {
			t.Errorf("read(%s): error %v, want a refusal", path, err)
		}
	}
}
