package build

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/kata/kata/internal/toolchain/cache"
)

// minGo is the oldest Go that compiles the worker.
const minGo = "1.26.0"

// ErrNoGo is the error when there is no go command on PATH.
var ErrNoGo = errors.New("running a solution needs Go, and there is no go command on PATH; install it from https://go.dev/dl")

// An installation is a Go distribution on disk.
type installation struct {
	Root  string `json:"GOROOT"`
	Tools string `json:"GOTOOLDIR"`

	id     string // changes when the compiler or its flags do
	newest string // language version, such as go1.26; "" if it is not known
}

// findGo returns the installation that the go command on PATH stands for. It
// keeps the command's answer in dir, for as long as the command stays the same.
func findGo(ctx context.Context, dir string) (installation, error) {
	command, err := exec.LookPath("go")
	if err != nil {
		return installation{}, ErrNoGo
	}
	note := filepath.Join(dir, "go-"+digest(stamp(command), os.Getenv("GOROOT"), os.Getenv("GOTOOLCHAIN"))+".json")
	if answer, err := os.ReadFile(note); err == nil {
		if install, err := parseInstallation(answer); err == nil {
			return install, nil
		}
	}
	answer, err := askGo(ctx, command)
	if err != nil {
		return installation{}, err
	}
	install, err := parseInstallation(answer)
	if err != nil || isShim(command) {
		return install, err
	}
	return install, cache.Store(note, answer)
}

// isShim reports whether command lies outside any Go distribution. A version
// manager's shim does, and stays the same while the Go behind it changes.
func isShim(command string) bool {
	target, _ := filepath.EvalSymlinks(command)
	_, err := os.Stat(filepath.Join(filepath.Dir(target), "..", "VERSION"))
	return err != nil
}

// askGo asks from inside a module that needs minGo, so that an older go command switches to a newer toolchain or says why not.
func askGo(ctx context.Context, command string) ([]byte, error) {
	dir, err := tempDir("kata-go-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module kata\n\ngo "+minGo+"\n"), 0o666); err != nil {
		return nil, err
	}
	cmd := exec.CommandContext(ctx, command, "list", "-m", "-f", "{{.GoVersion}}")
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOWORK=off", "GO111MODULE=on", "GOFLAGS=-mod=mod", "GOEXPERIMENT=none",
		"GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH, "GOTMPDIR="+dir)
	// Unlike go list, go env does not mind being too old.
	if _, err := output(ctx, cmd); err != nil {
		return nil, fmt.Errorf("running a solution needs a working Go, %s or later: %w", minGo, err)
	}
	env := exec.CommandContext(ctx, command, "env", "-json", "GOROOT", "GOTOOLDIR")
	env.Dir, env.Env = cmd.Dir, cmd.Env
	return output(ctx, env)
}

func parseInstallation(answer []byte) (install installation, err error) {
	if err := json.Unmarshal(answer, &install); err != nil {
		return install, fmt.Errorf("reading the output of go env: %w", err)
	}
	compile := stamp(install.tool("compile"))
	if compile == "" {
		return install, fmt.Errorf("the Go in %s has no compiler; reinstall it", install.Root)
	}
	release, _ := os.ReadFile(filepath.Join(install.Root, "VERSION")) // a Go built from its repository has none
	install.id = digest(compile, string(release), noDWARF)
	name, _, _ := strings.Cut(string(release), "\n")
	install.newest = version.Lang(strings.TrimSpace(name))
	return install, nil
}

// language returns the compiler's name for the go line of a go.mod, or "" where its own newest has to do.
func (in installation) language(goLine string) string {
	if wanted := version.Lang("go" + goLine); version.Compare(wanted, in.newest) <= 0 {
		return wanted
	}
	return ""
}

// stamp tells one file, or one state of it, from another without reading it. It is "" for a missing file.
func stamp(name string) string {
	target, err := filepath.EvalSymlinks(name)
	if err != nil {
		return ""
	}
	info, err := os.Stat(target)
	if err != nil {
		return ""
	}
	return fmt.Sprint(target, " ", info.Size(), info.ModTime().UnixNano())
}

func (in installation) tool(name string) string { return filepath.Join(in.Tools, executable(name)) }

// command returns a run of one of the installation's programs. None of the user's
// Go settings apply but the place of its cache, so that all archives fit together.
func (in installation) command(ctx context.Context, dir, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = dir
	cmd.Env = slices.DeleteFunc(cmd.Environ(), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		return strings.HasPrefix(name, "GO")
	})
	cmd.Env = append(cmd.Env, "GOCACHE="+goSetting("GOCACHE"),
		"GOROOT="+in.Root, "GOENV=off", "GOWORK=off", "GO111MODULE=off", "GOTOOLCHAIN=local", "CGO_ENABLED=0")
	return cmd
}

// output runs cmd, and returns its standard output even if it fails.
func output(ctx context.Context, cmd *exec.Cmd) ([]byte, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	switch {
	case err == nil:
		return stdout, nil
	case ctx.Err() != nil:
		return nil, ctx.Err()
	}
	said := strings.TrimSpace(stderr.String() + string(stdout))
	return stdout, fmt.Errorf("%s: %w\n%s", filepath.Base(cmd.Path), err, said)
}
