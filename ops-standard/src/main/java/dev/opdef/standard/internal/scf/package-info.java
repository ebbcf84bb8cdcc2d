/** The syntax of the scf dialect, and the checks that its ops share. */
@NullMarked
package dev.opdef.standard.internal.scf;

import org.jspecify.annotations.NullMarked;
