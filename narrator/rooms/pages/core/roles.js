// Looks up roles by id. A room has its game's built-in roles and its own house roles, which take precedence.

import { icon } from "./icons.js";
import { lookUp } from "./lookup.js";
import { catalogue } from "./state.js";

/** @import { Room } from "./types.js" */

/** @param {Room} view */
export const allRoles = (view) => ({ ...catalogue().roles[view.game], ...view.roles });

/**
 * @param {Room} view
 * @param {string} role
 */
export const roleInfo = (view, role) => lookUp(allRoles(view), role);

/**
 * @param {Room} view
 * @param {string} role
 */
export const roleName = (view, role) => roleInfo(view, role)?.name ?? role;

/**
 * @param {Room} view
 * @param {string} role
 */
export const roleIcon = (view, role) => icon(role, roleInfo(view, role)?.icon);
