//go:build full && unix

package tests

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestSignalOnAColdCacheLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	cache, temp := t.TempDir(), t.TempDir()
	cmd := installed(t).command(".", "check", "permutations", "--file", "../solutions/permutations/solution.go")
	cmd.Env = append(cmd.Env, "TMPDIR="+temp, "GOTMPDIR=", "GOCACHE="+t.TempDir(), "HOME="+cache, "XDG_CACHE_HOME="+cache)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	done := make(chan error, 1)
	go func() { done <- cmd.Wait() }()
	for compiling := false; !compiling; {
		select {
		case err := <-done:
			t.Fatalf("kata ended before Go compiled anything: %v", err)
		case <-time.After(10 * time.Millisecond):
		}
		filepath.WalkDir(temp, func(path string, _ fs.DirEntry, _ error) error {
			compiling = compiling || strings.Contains(path, "go-build") && filepath.Base(path) == "importcfg"
			return nil
		})
	}
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	<-done
	if left, err := os.ReadDir(temp); err != nil || len(left) > 0 {
		t.Errorf("temporary files left: %v (error %v)", left, err)
	}
}
