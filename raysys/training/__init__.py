"""All that fits weights."""

from raysys.support.threads import let_idle_threads_sleep

let_idle_threads_sleep()
