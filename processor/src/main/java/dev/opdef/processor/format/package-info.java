/** The assembly format language: its tree and its parser. */
@NullMarked
package dev.opdef.processor.format;

import org.jspecify.annotations.NullMarked;
