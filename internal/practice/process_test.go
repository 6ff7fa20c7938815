package practice

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"
)

// TestMain makes the test binary another kata process when writer starts it.
func TestMain(m *testing.M) {
	if path := os.Getenv("PRACTICE_TEST_LOG"); path != "" {
		count, _ := strconv.Atoi(os.Args[2])
		for i := range count {
			if err := (Log{Path: path}).Append(Event{At: time.Now(), Kind: Hinted, Kata: os.Args[1]}); err != nil {
				fmt.Fprintln(os.Stderr, err)
				os.Exit(2)
			}
			fmt.Println(i + 1)
		}
		return
	}
	m.Run()
}

// writer returns a process that appends hints for a kata, and prints how many it has appended after each.
func writer(t *testing.T, log Log, id string, count int) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0], id, strconv.Itoa(count))
	cmd.Env = append(os.Environ(), "PRACTICE_TEST_LOG="+log.Path)
	return cmd
}

func hints(t *testing.T, log Log, id string) int {
	t.Helper()
	if open := Replay(read(t, log)).Of(id).Open(); open != nil {
		return open.Hints
	}
	return 0
}

func TestProcessesAtOnce(t *testing.T) {
	log, warnings := logWith(t, "")
	const each = 100
	ids, done := []string{"a", "bb", "ccc"}, make(chan error)
	for _, id := range ids {
		go func() { done <- writer(t, log, id, each).Run() }()
	}
	for range ids {
		must(t, <-done)
		read(t, log) // beside those that still write
	}
	for _, id := range ids {
		same(t, id, hints(t, log, id), each)
	}
	same(t, "warnings", *warnings, nil)
}

func TestKilledWriter(t *testing.T) {
	log, _ := logWith(t, "")
	for round := 1; round <= 5; round++ {
		id := strconv.Itoa(round)
		cmd := writer(t, log, id, 100_000)
		out, err := cmd.StdoutPipe()
		must(t, err)
		must(t, cmd.Start())
		confirmed := 0
		for lines := bufio.NewScanner(out); lines.Scan(); {
			if confirmed++; confirmed == 3*round {
				must(t, cmd.Process.Kill())
			}
		}
		if cmd.Wait() == nil || confirmed < 3*round {
			t.Fatalf("the writer ended by itself after %d events", confirmed)
		}
		if got := hints(t, log, id); got != confirmed && got != confirmed+1 {
			t.Errorf("%d events were confirmed, and the log has %d", confirmed, got)
		}
	}
}

func TestFullDisk(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs ulimit")
	}
	log, warnings := logWith(t, startLine)
	cmd := writer(t, log, "b", 100)
	limited := exec.Command("sh", append([]string{"-c", `ulimit -f 1 && exec "$@"`, "sh"}, cmd.Args...)...)
	var stderr strings.Builder
	limited.Env, limited.Stderr = cmd.Env, &stderr
	out, _ := limited.Output()
	for _, part := range []string{"your earlier progress is safe", log.Path, "file too large"} {
		if !strings.Contains(stderr.String(), part) {
			t.Errorf("the error %q lacks %q", &stderr, part)
		}
	}
	must(t, writer(t, log, "b", 1).Run())
	same(t, "hints once there is room", hints(t, log, "b"), len(strings.Fields(string(out)))+1)
	same(t, "the first event", read(t, log)[0], startAndPass()[0])
	same(t, "warnings", *warnings, nil)
}
