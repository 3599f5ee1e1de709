/** The dictionary of a touch's status, and the id of each. */
export const STATUSES = ['A', 'D', 'M', 'R'];
export const [ADDED, DELETED, MODIFIED, RENAMED] = [0, 1, 2, 3];
