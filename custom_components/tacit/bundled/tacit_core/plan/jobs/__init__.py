"""The household's jobs beside setting a device: timers, reminders, announcements and talk."""
