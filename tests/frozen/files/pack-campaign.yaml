campaign: Tidewall
