package main

import (
	"io"
	"strings"
	"testing"

	"github.com/kata/kata"
	"github.com/kata/kata/internal/app"
	"github.com/kata/kata/internal/catalog"
)

func TestSeedsAreDecimal(t *testing.T) {
	c := &cli{app: app.New(kata.Files), stdout: io.Discard, stderr: io.Discard}
	for _, name := range []string{"check", "gen", "grade", "interview", "verify"} {
		cmd, _, err := c.root().Find([]string{name})
		if err != nil {
			t.Fatal(err)
		}
		for typed, want := range map[string]string{"010": "10", "0089": "89", "0": "0", "00": "0", "100": "100", "0x10": "16"} {
			if err := cmd.Flags().Set("seed", typed); err != nil || cmd.Flag("seed").Value.String() != want {
				t.Errorf("%s --seed %s is %s (error %v), want %s", name, typed, cmd.Flag("seed").Value, err, want)
			}
		}
	}
}

func TestHelpNamesEveryStudyList(t *testing.T) {
	katas, err := catalog.Open(kata.Files).Outlines()
	if err != nil {
		t.Fatal(err)
	}
	for _, list := range catalog.List.Choices(katas) {
		if !strings.Contains(listsHelp, list) {
			t.Errorf("help does not name %s", list)
		}
	}
}
