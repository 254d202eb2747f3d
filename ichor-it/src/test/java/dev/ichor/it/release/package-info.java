/** What a release promises: its public API, parsers that earlier releases generated, and its place in users' builds. */
package dev.ichor.it.release;
