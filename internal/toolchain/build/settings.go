package build

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// goSetting returns a variable from the environment, or else from the file that go env -w writes.
// Asking the go command would add to every check.
func goSetting(name string) string {
	if value := os.Getenv(name); value != "" {
		return value
	}
	data, _ := os.ReadFile(goEnvFile()) // most people have none
	value := ""
	for line := range strings.Lines(string(data)) {
		if rest, ok := strings.CutPrefix(line, name+"="); ok {
			value = strings.TrimRight(rest, "\r\n")
		}
	}
	return value
}

// goEnvFile returns "" if there is to be none.
func goEnvFile() string {
	switch file := os.Getenv("GOENV"); {
	case file == "off":
		return ""
	case file != "":
		return file
	}
	dir, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "go", "env")
}

// tempDir makes a folder where the go command would. People set GOTMPDIR where the system's is small, or runs no programs.
func tempDir(prefix string) (string, error) {
	dir, err := os.MkdirTemp(goSetting("GOTMPDIR"), prefix)
	if err != nil {
		return "", fmt.Errorf("there is no folder to build in; set GOTMPDIR to one that can be written to: %w", err)
	}
	return filepath.Abs(dir) // the tools run in other folders
}
