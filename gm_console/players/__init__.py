"""What players may see of a campaign, for a second terminal and for their phones."""
