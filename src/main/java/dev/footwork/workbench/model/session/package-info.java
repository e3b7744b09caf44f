/** Captures the models as a workspace or a session, and restores them from one. */
@NullMarked
package dev.footwork.workbench.model.session;

import org.jspecify.annotations.NullMarked;
