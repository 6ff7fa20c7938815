package katatest_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/kata/kata/internal/workspace/receipt"
)

func TestReceipt(t *testing.T) {
	for _, tt := range []struct {
		name, habit, flag, env string
		outside, stale, want   bool
	}{
		{name: "whole suite", want: true},
		{name: "filter that leaves nothing out", flag: "-test.run=Double", want: true},
		{name: "failure", habit: "wrong"},
		{name: "some cases run", flag: "-test.run=/small"},
		{name: "a case skipped", flag: "-test.skip=/large"},
		{name: "second pass skipped", flag: "-test.skip=/again"},
		{name: "no test run", flag: "-test.run=None"},
		{name: "no limits", env: "KATA_INPROCESS=1"},
		{name: "edited since the build", stale: true},
		{name: "outside a workspace", outside: true},
	} {
		t.Run(tt.name, func(t *testing.T) {
			root := t.TempDir()
			dir, touched := filepath.Join(root, "double"), filepath.Join(root, "testlog")
			edited := time.Now().Add(-time.Hour)
			if tt.stale {
				edited = time.Now().Add(time.Hour)
			}
			writeAt(t, filepath.Join(dir, "solution.go"), solution(t), edited)
			if !tt.outside {
				writeAt(t, filepath.Join(root, ".kata", "workspace.json"), nil, edited)
			}
			cmd := suite(t, tt.habit, append(strings.Fields(tt.flag), "-test.testlogfile="+touched)...)
			cmd.Dir, cmd.Env = dir, append(cmd.Env, strings.Fields(tt.env)...)
			run(t, cmd, tt.habit == "")

			got := receipt.Read(root, "double")
			if got.Passed != tt.want || tt.want && got.Digest != receipt.TakeSnapshot(dir).Digest() {
				t.Errorf("receipt = %+v, want one for these files: %v", got, tt.want)
			}
			// A file in this log would make every run of go test void the cached result of the last.
			if log, err := os.ReadFile(touched); err != nil || strings.Contains(string(log), ".kata") {
				t.Errorf("the test cache is told of the receipt (error %v):\n%s", err, log)
			}
		})
	}
}

func writeAt(t *testing.T, file string, data []byte, at time.Time) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, data, 0o666), os.Chtimes(file, at, at)); err != nil {
		t.Fatal(err)
	}
}

func TestAReceiptKeepsTheTimeOfTheAttemptsFirstPass(t *testing.T) {
	began := time.Date(2020, 3, 2, 9, 0, 0, 0, time.UTC)
	first := began.Add(time.Minute)
	for attempt, kept := range map[time.Time]bool{began: true, began.Add(-time.Hour): false} {
		root := t.TempDir()
		dir := filepath.Join(root, "double")
		writeAt(t, filepath.Join(dir, "solution.go"), solution(t), first)
		writeAt(t, filepath.Join(root, ".kata", "workspace.json"), nil, first)
		writeAt(t, filepath.Join(root, receipt.LogFile), []byte(`{"v":1,"at":"2020-03-02T09:00:00Z","kind":"start","kata":"double"}`), first)
		receipt.Receipt{Digest: "of earlier files", Passed: true, At: first, Attempt: attempt}.Leave(root, "double")
		cmd := suite(t, "")
		cmd.Dir = dir
		run(t, cmd, true)

		got := receipt.Read(root, "double")
		if got.At.Equal(first) != kept || !got.Attempt.Equal(began) || got.Digest != receipt.TakeSnapshot(dir).Digest() {
			t.Errorf("after a pass in the attempt of %v: receipt = %+v, want its time kept: %v", attempt, got, kept)
		}
	}
}
