// Package cache finds kata's folders in the user's cache, and keeps them from growing without end.
package cache

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

const (
	day   = 24 * time.Hour
	month = 30 * day
)

// Path returns the folder with a name, which need not exist.
func Path(name string) (string, error) {
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("there is no folder for the cache: %w", err)
	}
	return filepath.Join(dir, "kata", name), nil
}

// Use notes that some entries of dir are in use, and removes those that have not
// been for a month. It writes only when an entry is new or was last used over a
// day ago. It reports no errors, as they cost nothing but disk space.
func Use(dir string, names ...string) {
	due, now := false, time.Now()
	for _, name := range names {
		entry := filepath.Join(dir, name)
		if info, err := os.Stat(entry); err != nil || now.Sub(info.ModTime()) > day {
			os.Chtimes(entry, now, now)
			due = true
		}
	}
	if due {
		prune(dir, now.Add(-month))
	}
}

func prune(dir string, before time.Time) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err != nil || !info.ModTime().Before(before) {
			continue
		}
		// The new name keeps anyone from finding half a folder.
		doomed := filepath.Join(dir, rand.Text()+".tmp")
		if os.Rename(filepath.Join(dir, entry.Name()), doomed) == nil {
			os.RemoveAll(doomed)
		}
	}
}

// Store writes a file so that no process sees a part of it.
func Store(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return fmt.Errorf("cannot write to the cache: %w", err)
	}
	f, err := os.CreateTemp(filepath.Dir(name), "*.tmp")
	if err != nil {
		return fmt.Errorf("cannot write to the cache: %w", err)
	}
	defer os.Remove(f.Name())
	_, err = f.Write(data)
	if err := errors.Join(err, f.Close()); err != nil {
		return err
	}
	// Windows will not replace a file that is in use, but then another process has stored the same.
	err = os.Rename(f.Name(), name)
	if _, missing := os.Stat(name); missing == nil {
		return nil
	}
	return err
}
