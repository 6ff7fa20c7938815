//go:build !linux

package worker

func limitAddressSpace() {}
