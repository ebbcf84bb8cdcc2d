/** Sound clips, and what can be done to them. */
@Dialect(name = "audio")
package com.example.audio;

import dev.opdef.dsl.Dialect;
