"""What War Mages shows, as plain data."""
